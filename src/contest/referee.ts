/** One client's dealings with contests: it sends this user's moves, and takes the automatic steps that are its own. */
import { unpayable } from "../rules/pool";
import type { Cost } from "../rules/stats";
import { mayPlayerMake } from "./authority";
import { CardIndex, type Unreadable } from "./card-index";
import { pricesOf } from "./declare";
import { npcAnswers } from "./defences";
import { Denied } from "./denied";
import { BLANK_DICE, damageMove, rollMove, type Dice } from "./dice-moves";
import { refusalOf } from "./fold";
import { entryFor, type Account } from "./ledger";
import { parseMove, type Move } from "./move";
import { dueThrows, type DueThrow } from "./pools";
import { Queues } from "./queues";
import { standingOf, type Standing } from "./standing";
import { automaticAccounts, automaticDamageRolls, takesTurn } from "./steward";
import type { World } from "./world";

function pricesIn(move: Move): [row: number, costs: Cost[]][] {
  if (move.kind === "defend") {
    // No defence needs no actor, so that a deleted defender does not hold up the others.
    const priced = move.answers.filter(({ stance, declaration }) => stance !== "none" || declaration.powers.length > 0);
    return priced.map(({ row, declaration }) => [row, pricesOf(declaration)]);
  }
  if (move.kind === "invoke") return [[move.row, pricesOf(move)]];
  return move.kind === "reroll" ? [[move.row, ["willpower"]]] : [];
}

/** First dice wait for the GM's word where the table says so. The dice that a correction adds never do. */
function throwsNow(standing: Standing, gmsWord: boolean): DueThrow[] {
  return dueThrows(standing.state).filter(({ row }) => row.faces !== null || gmsWord || !standing.awaitsGm);
}

/** For automatic moves: being beaten to it by another client is no fault. */
async function attempt(sending: () => Promise<unknown>): Promise<boolean> {
  try {
    await sending();
    return true;
  } catch (error) {
    if (error instanceof Denied) return false;
    throw error;
  }
}

/** A GM who declares last, or calls the next round, gives the word to roll in the same click. */
const GM_ROLLS_AFTER: Move["kind"][] = ["defend", "next"];

export class Referee {
  readonly index: CardIndex;
  readonly #world: World;
  /** One thing at a time for each card, so that a double click finds the first click already counted. */
  readonly #queues = new Queues();

  constructor(world: World) {
    this.#world = world;
    this.index = new CardIndex(world);
  }

  standing(card: string): Standing | Unreadable {
    return standingOf(this.#world, this.index, card);
  }

  /** As `standing`, but refuses a card that cannot be read. */
  readable(card: string): Standing {
    const standing = this.standing(card);
    if (typeof standing === "string") throw new Denied(standing);
    return standing;
  }

  /** Sends a move built from the card as it stands when its turn comes. Resolves to the move's id. */
  play(card: string, build: (standing: Standing) => Move | Promise<Move>): Promise<string> {
    return this.#queues.add(card, async () => {
      const move = await build(this.readable(card));
      const id = await this.#send(card, move);
      await this.#rollIfDue(card, this.#world.isGm(this.#world.userId()) && GM_ROLLS_AFTER.includes(move.kind));
      return id;
    });
  }

  /** Begins an extended contest's next round without its dice, so that powers can be invoked first. */
  openRound(card: string): Promise<string> {
    return this.#queues.add(card, () => this.#send(card, { kind: "next", round: this.readable(card).state.round }));
  }

  roll(card: string): Promise<string> {
    return this.play(card, (standing) => {
      const due = throwsNow(standing, standing.isGm);
      if (due.length === 0) throw new Denied("notNow");
      return this.#rolled(standing, (dice) => rollMove(dice, standing, due));
    });
  }

  reroll(card: string, row: number, picks: number[]): Promise<string> {
    return this.play(card, (standing) => {
      const { rows, round } = standing.state;
      if (rows[row] && !standing.sight.dice(rows[row])) throw new Denied("notYours");
      return this.#rolled(standing, async (dice) => {
        return { kind: "reroll", row, round, picks, faces: await dice.rollDice(picks.length, false) };
      });
    });
  }

  rollDamage(card: string, row: number): Promise<string> {
    return this.play(card, (standing) => {
      // Any other answer would tell whether the blow landed.
      if (!standing.sight.results) throw new Denied("notYours");
      const bout = standing.bouts.find((each) => each.row.index === row);
      if (!bout) throw new Denied("notNow");
      return this.#rolled(standing, (dice) => damageMove(dice, standing, bout));
    });
  }

  /** Makes the log hold what the card owes under this key. Only this, a user's own click, lifts an undo. */
  apply(card: string, key: string): Promise<void> {
    return this.#queues.add(card, async () => {
      const [standing, account] = this.#ownAccount(card, key);
      if (account.status === "settled") throw new Denied("settled");
      if (account.status !== "applied" && account.status !== "nothing") await this.#write(standing, account);
      await this.#settle(card, (now) =>
        now.accounts.filter((each) => each.key === key && each.status === "stale" && now.owns(each.row)),
      );
    });
  }

  undo(card: string, key: string): Promise<void> {
    return this.#queues.add(card, async () => {
      const [, { row, held }] = this.#ownAccount(card, key);
      if (held) await this.#world.editLog(row.party.actor, { kind: "undo", keys: [key] });
    });
  }

  /** The author's client calls this once for a card that it has just made. */
  opened(card: string): Promise<void> {
    return this.#queues.add(card, () => this.#rollIfDue(card, false));
  }

  /** Every client calls this for a card that waits out of turn, when a combat moves on. */
  turnChanged(card: string): Promise<void> {
    return this.#queues.add(card, async () => {
      const standing = this.standing(card);
      if (typeof standing === "string" || !takesTurn(this.#world, standing)) return;
      if (await attempt(() => this.#send(card, { kind: "takeTurn" }))) await this.#rollIfDue(card, false);
    });
  }

  /** Every client calls this when a card or a move arrives live, and never at load. Each step is safe to repeat. */
  follow(card: string, author: string): Promise<void> {
    return this.#queues.add(card, async () => {
      const standing = this.standing(card);
      if (typeof standing === "string" || standing.hasNewerMoves) return;
      const answers = this.#world.activeGm() === this.#world.userId() ? npcAnswers(standing, "selfDefending") : [];
      if (answers.length > 0 && (await attempt(() => this.#send(card, { kind: "defend", answers })))) {
        await this.#rollIfDue(card, false);
      }
      const rolled = answers.length > 0 ? this.standing(card) : standing;
      if (typeof rolled === "string") return;
      for (const bout of automaticDamageRolls(this.#world, rolled)) {
        await attempt(async () =>
          this.#send(card, await this.#rolled(rolled, (dice) => damageMove(dice, rolled, bout))),
        );
      }
      await this.#settle(card, (now) => automaticAccounts(this.#world, now, author === this.#world.userId()));
    });
  }

  #ownAccount(card: string, key: string): [Standing, Account] {
    const standing = this.readable(card);
    const account = standing.accounts.find((each) => each.key === key);
    if (!account) throw new Denied("notNow");
    const seen = standing.sight.results || account.cause === "cost";
    if (!seen || !standing.owns(account.row)) throw new Denied("notYours");
    return [standing, account];
  }

  #check(standing: Standing, move: Move): void {
    const { state, isGm } = standing;
    if (!parseMove(move)) throw new Denied("malformed");
    const refusal = refusalOf(state, move, this.#world.userId(), isGm);
    if (refusal) throw new Denied(refusal);
    if (move.kind === "takeTurn" && standing.turnOf !== null) throw new Denied("notNow");
    for (const [index, costs] of pricesIn(move)) {
      const row = state.rows[index];
      const character = row && standing.live(row)?.character;
      const unpaid = character ? unpayable(character, costs) : "actorGone";
      if (unpaid) throw new Denied(unpaid);
    }
    if (!isGm && !mayPlayerMake(state, move, (row) => standing.owns(row))) throw new Denied("notYours");
  }

  /** Checks the move with stand-in faces first, so that a refused one rolls nothing. */
  async #rolled(standing: Standing, build: (dice: Dice) => Promise<Move | null>): Promise<Move> {
    const trial = await build(BLANK_DICE);
    if (trial) this.#check(standing, trial);
    const move = await build(this.#world);
    if (!move) throw new Denied("notNow");
    return move;
  }

  async #send(card: string, move: Move): Promise<string> {
    this.#check(this.readable(card), move);
    const id = await this.#world.postMove(card, move, this.index.moveIds(card).length);
    const folded = this.index.read(card);
    const lost = typeof folded === "string" ? folded : folded.refused.get(id);
    if (lost) throw new Denied(lost);
    return id;
  }

  async #rollIfDue(card: string, gmsWord: boolean): Promise<void> {
    const standing = this.standing(card);
    if (typeof standing === "string") return;
    const due = throwsNow(standing, gmsWord);
    if (due.length === 0) return;
    await attempt(async () => this.#send(card, await this.#rolled(standing, (dice) => rollMove(dice, standing, due))));
  }

  async #write(standing: Standing, account: Account): Promise<void> {
    if (!standing.live(account.row)) throw new Denied("actorGone");
    const entries = entryFor(standing.id, account);
    await this.#world.editLog(account.row.party.actor, { kind: "owed", entries, again: account.status === "undone" });
  }

  /** Looks again after each write, as a move may have landed meanwhile. Each value is tried once, so it always ends. */
  async #settle(card: string, toWrite: (standing: Standing) => Account[]): Promise<void> {
    const tried = new Set<string>();
    const valueOf = ({ key, owed }: Account): string => JSON.stringify([key, owed]);
    for (let standing = this.standing(card); typeof standing !== "string"; standing = this.standing(card)) {
      const next = toWrite(standing).find((account) => !tried.has(valueOf(account)));
      if (!next) return;
      tried.add(valueOf(next));
      await this.#write(standing, next);
    }
  }
}
