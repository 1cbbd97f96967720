/** The practice table's sample cast, played in Node by the words on its cards and dialogs. */
import { expect } from "vitest";
import { completeChoices } from "../../../src/contest/choices";
import { withFirstDice } from "../../../src/contest/client/dice-moves";
import { withPresetEntry } from "../../../src/packs/filled-preset";
import { GAME_PRESETS } from "../../../src/packs/presets";
import { COVER } from "../../../src/rules/dice/circumstances";
import { MOVE_BUTTONS } from "../../../src/view/card/buttons";
import { viewCard } from "../../../src/view/card/card";
import { withEntry } from "../../../src/view/forms/form-view";
import { FORM_BUTTONS } from "../../../src/view/forms/form-buttons";
import { adjustForm } from "../../../src/view/forms/gm/adjust-form";
import { amendForm } from "../../../src/view/forms/gm/amend-form";
import { requestForm } from "../../../src/view/forms/gm/request-form";
import { rollForm } from "../../../src/view/forms/roll/roll-form";
import { mara, thug, tobin } from "../../../table/sample/actors";
import { characterStats, NO_HOUSE_RULES, npcStats, power, weapon } from "../../fixtures/characters";
import { liveActorOf } from "../../simulation/client";
import { Table } from "../contest/table";
import { english } from "../contest/viewer";
import { draw } from "./markup";

export const [gm, player1, player2] = ["gm", "player1", "player2"];
const USER_NAMES = { gm: "Gamemaster", player1: "Player 1", player2: "Player 2" };

/** `hits` dice that succeed at any difficulty up to 9, then misses. */
export const faces = (size, hits) => [...Array(hits).fill(9), ...Array(size - hits).fill(2)];

/** A pool to work out the odds of, by its method of scoring. */
export const pairs = (size, more) => ({ method: "pairs", size, ...more });
export const classic = (size, more) => ({ method: "classic", size, ...more });

export const item = (name, type, system) => ({ name, type, system });

/** Mara as a vampire with the V5 preset, and with these powers besides. */
export const vampire = (items = [], values = {}) => ({ preset: "v5Vampire", values, items });

function actorFrom(
  { type, system, items },
  name,
  owners,
  { items: more = [], preset, values = {}, ...changes } = {},
) {
  let stats = (type === "npc" ? npcStats : characterStats)(structuredClone(system));
  for (const rating of Object.values(stats.ratings)) rating.bonus ??= 0;
  stats.willpower.bonus ??= 0;
  for (const [key, changed] of Object.entries(changes)) Object.assign(stats[key], changed);
  if (preset) {
    const whole = withPresetEntry(GAME_PRESETS[preset], stats);
    [stats, more] = [
      whole.stats,
      [...more, ...whole.items.filter(({ name }) => !more.some((one) => one.name === name))],
    ];
  }
  for (const [id, value] of Object.entries(values))
    Object.assign(
      stats.traits[id] ?? stats.trackers[id],
      id in stats.traits ? { dots: value } : { start: value },
    );
  const gear = (kind, fill) =>
    [...items, ...more]
      .filter((one) => one.type === kind)
      .map((one) => fill({ id: one.name.replace(/\W/g, ""), name: one.name, ...one.system }));
  const weapons = gear("weapon", (given) => weapon({ type: "bashing", ...given }));
  return {
    name,
    owners,
    stats,
    gear: {
      weapons,
      powers: gear("power", power),
      armor: gear("armor", (one) => one),
      presets: gear("preset", (one) => one),
    },
  };
}

/** An open dialog. Fields go by their label, and by their group's legend where two share one. */
class Dialog {
  typed = {};

  constructor(form, send) {
    Object.assign(this, { form, send });
  }

  get view() {
    return this.form(this.typed);
  }

  get drawn() {
    return draw("form", { view: this.view });
  }

  field(label, legend = "") {
    const groups = this.view.groups.filter((group) => group.legend.includes(legend));
    const found = groups.flatMap((group) => group.fields).filter((field) => field.label === label);
    expect(found, label).toHaveLength(1);
    return found[0];
  }

  /** A boolean ticks a box, and a menu takes an option's label or value. */
  fill(values, legend) {
    for (const [label, given] of Object.entries(values)) {
      const { name, groups } = this.field(label, legend);
      const option = groups
        ?.flatMap(({ options }) => options)
        .find((one) => [one.label, one.value].includes(given));
      const value = groups
        ? option.value
        : typeof given === "boolean"
          ? given
            ? "on"
            : ""
          : String(given);
      this.typed = withEntry(this.view, this.typed, name, value);
    }
    return this;
  }

  async submit(values = {}) {
    const { result } = this.fill(values).view;
    if (result === null) expect.fail(`The dialog refuses: ${this.drawn.texts(".cp-error").join()}`);
    await this.send(result);
  }
}

export class Scene extends Table {
  /** The circumstances that are pressed beside each row, by name. */
  pressed = {};
  /**
   * `cast` changes stats by name, such as `{ Mara: { attributes: { strength: 5 }, items: [] } }`.
   */
  constructor(
    rules,
    { users = [gm, player1, player2], cast = {}, thugs = 3, ...preferences } = {},
  ) {
    super(rules, { users, waitForGm: true, ...preferences });
    const actors = [
      actorFrom(mara(player1), "Mara", [player1], cast.Mara),
      actorFrom(tobin(player2), "Tobin", [player2], cast.Tobin),
      ...Array.from({ length: thugs }, (_, index) =>
        actorFrom(thug(), `Thug ${index + 1}`, [], cast.Thug),
      ),
    ];
    this.names = actors.map(({ name }) => name);
    for (const actor of actors) this.server.publish("actors", actor.name, actor);
  }

  script(...more) {
    this.dice.push(...more.flat());
  }

  /** Boxes left, as a token's bar would show them. */
  left(names, track = "health") {
    return names.map((name) => this.tracks(name)[track].size - this.marked(name, track).length);
  }

  contender(actor) {
    const { owners, character } = liveActorOf(this.server.actors.get(actor), this.rules);
    return {
      identity: { actor, token: null, name: actor, img: "", hidden: false, owners },
      character,
    };
  }

  /** The one place where tests build the roll dialog's request. */
  rollRequest(user, name, { targets = [], kind = "hit", power: used, allies = [], ...given }) {
    const world = {
      house: { ...NO_HOUSE_RULES, ...this.house },
      gms: [gm],
      isGm: user === gm,
      combat: this.combat ?? null,
    };
    const setting = { ...world, ...this.contender(name) };
    const opponents = targets.length > 0 ? targets : this.names.filter((other) => other !== name);
    const power = setting.character.powers.find((one) => one.name === used)?.id;
    const { traits = [], weapon, powers } = given;
    return {
      ...setting,
      choices: completeChoices(setting, { kind, traits, weapon, powers, power }, true),
      opponents: opponents.map((other) => ({ ...this.contender(other), observed: user === gm })),
      targeted: targets.length > 0,
      visibility: "public",
      odds: true,
      allies: allies.map((ally) => ({ ...world, ...this.contender(ally) })),
    };
  }

  /** The GM's dialog for a request, with these rollers ticked. */
  openRequest(rollers, choices) {
    const candidates = rollers.map((name) => ({ ...this.contender(name), ticked: true }));
    const setting = {
      rules: this.rules,
      house: NO_HOUSE_RULES,
      gms: [gm],
      visibility: "public",
      candidates,
    };
    return new Dialog(requestForm(english, setting, { traits: [], ...choices }), ({ opening }) =>
      this.post(gm, opening),
    );
  }

  request(rollers, choices) {
    return this.openRequest(rollers, choices).submit();
  }

  context(user, contest = this.contest(user)) {
    return {
      ...contest,
      t: english,
      odds: true,
      userName: (id) => USER_NAMES[id],
      circumstances: COVER,
      pressedFor: (row) => ({
        circumstances: COVER.filter(({ name }) => this.pressed[row]?.includes(name)),
        powers: this.pressed[row] ?? [],
      }),
    };
  }

  openRoll(user, name, start) {
    const form = (typed) => rollForm(english, this.rollRequest(user, name, start))(typed);
    return new Dialog(form, async ({ opening, visibility }) => {
      const blind = visibility === "blind";
      await this.post(
        user,
        await withFirstDice(this.seat(user), opening, blind),
        blind ? { whisper: [gm], blind } : {},
      );
    });
  }

  roll(user, name, { dialog, ...start }) {
    return this.openRoll(user, name, start).submit(dialog);
  }

  /** The latest card, as it is drawn for a user. */
  seen(user) {
    const context = this.context(user);
    return draw("card", viewCard(context, context));
  }

  /**
   * Presses the first button whose name starts with `label`. One that opens a dialog gives the
   * dialog.
   */
  async press(user, label, within = this.seen(user)) {
    const button = within.all("button").find(({ text }) => text.startsWith(label));
    if (!button) throw new Error(`No button is named ${label} in: ${within.text}`);
    const { "data-cp-action": action, "data-row": row, "data-value": value } = button.attributes;
    const pressed = { row: Number(row || NaN), value };
    const done = async (outcome) => expect(await outcome).toBe("done");
    if (action === "roll") return done(this.ask(user, "roll"));
    if (action === "rollDamage") return done(this.ask(user, action, pressed.row));
    if (action === "apply" || action === "undo") return done(this.ask(user, action, value));
    if (action in MOVE_BUTTONS)
      return done(
        this.ask(user, "play", (card) => MOVE_BUTTONS[action](this.context(user, card), pressed)),
      );
    const form = { ...FORM_BUTTONS, adjust: adjustForm, amend: amendForm }[action];
    return new Dialog(
      (typed) => form(this.context(user), typed, pressed),
      (move) => done(this.play(user, move)),
    );
  }
}
