import assert from "node:assert/strict";
import { ContestClient } from "../../src/contest/client/contest-client";
import { viewCard } from "../../src/view/card/card";

const OPTIONS = {
  t: (key, data = {}) => [key, ...Object.values(data)].join(" "),
  odds: true,
  userName: (user) => user,
};

/** Who may see what, from the mode that the author picked and not from the lists on the message. */
function rightsOf({ user, isGm }, { mode, author, opening }, attacker) {
  const gm = isGm(user);
  const gmThen = opening.gms.includes(user);
  const hidden = opening.task?.request?.secret && !gm;
  const blind = mode === "blind" || (hidden && opening.rules === "resisted");
  const addressed = {
    public: true,
    gm: gmThen || user === author,
    blind: gmThen,
    self: user === author,
  }[mode];
  const results = addressed && !hidden;
  const owns = ({ snapshot }) => snapshot.owners.includes(user);
  const knows = gm || attacker.snapshot.owners.includes(user);
  const pool = (row) =>
    gm || owns(row) || (results && !row.snapshot.hidden && (knows || !row.hasSecretDefence));
  return {
    results,
    identity: (row) => !row.snapshot.hidden || gm || owns(row),
    pool,
    dice: (row) =>
      results ? pool(row) : !blind && (gm ? row.snapshot.owners.length === 0 : owns(row)),
    card: (rows) =>
      addressed || gm || user === author || rows.some((row) => !row.replaced && owns(row)),
  };
}

/** The same card, had this round's secret dice fallen otherwise. */
function otherLuck(client, card, rights, chance) {
  const { state, refused } = client.contests.index.read(card);
  const rolledAgain = (dice) =>
    rights.dice(state.rows[dice.row])
      ? dice
      : {
          ...dice,
          again: undefined,
          faces: chance
            .faces(dice.faces.length)
            .map((face) => (state.opening.house.tensAgain ? Math.min(9, face) : face)),
        };
  const twin = new ContestClient(client);
  for (const [id, { opening }] of client.documents.cards) twin.index.putCard(id, opening);
  for (const stored of client.documents.moves.values()) {
    let { move } = stored;
    if (stored.card === card && refused.has(stored.id)) continue;
    if (stored.card === card && (move.round ?? 0) === state.round) {
      if (move.throws) move = { ...move, throws: move.throws.map(rolledAgain) };
      if (move.kind === "reroll") move = rolledAgain(move);
      if (move.soak)
        move = {
          ...move,
          faces: chance.faces(move.faces.length),
          soak: chance.faces(move.soak.length),
        };
    }
    twin.index.putMove({ ...stored, move });
  }
  return twin.contest(card);
}

function checkView(client, contest, rights, chance) {
  const { rows, attacker } = contest.state;
  const view = viewCard(contest, OPTIONS);
  assert.equal(view !== null, rights.card(rows), "A secret was shown: the card");
  if (!view) return;
  const shown = JSON.stringify(view);
  // Each portrait, weapon and power is named after its actor.
  // Someone who was retargeted away while hidden may come back in plain sight, as a helper.
  const everyone = [...rows, ...rows.flatMap(({ helpers }) => helpers)];
  const known = everyone.filter(rights.identity).map(({ snapshot }) => snapshot.name);
  const leaked = everyone.find(
    ({ snapshot }) => !known.includes(snapshot.name) && shown.includes(snapshot.name),
  );
  assert(!leaked, `A secret was shown: the identity of ${leaked?.snapshot.name} in ${shown}`);
  for (const { defender, odds, defences } of view.matchups) {
    const given = odds !== "" || defences.some((defence) => defence.odds);
    assert(
      !given || (rights.pool(attacker) && rights.pool(rows[defender.row])),
      "A secret was shown: odds",
    );
  }
  if (rights.results) return;
  const otherwise = viewCard(otherLuck(client, contest.id, rights, chance), OPTIONS);
  if (JSON.stringify(otherwise) === shown) return;
  assert.deepEqual(
    view,
    otherwise,
    `A secret was shown: ${client.user}'s card depends on dice that they may not see`,
  );
}

export function checkSecrets(client, chance) {
  for (const [card, stored] of client.documents.cards) {
    const contest = client.contests.contest(card);
    const { state, access } = contest;
    const rights = rightsOf(client, stored, state.attacker);
    assert.equal(access.card, rights.card(state.rows), "A secret was shown: the card");
    assert.equal(access.results, rights.results, "A secret was shown: the results");
    for (const part of ["identity", "pool", "dice"]) {
      assert.deepEqual(
        state.rows.map(access[part]),
        state.rows.map(rights[part]),
        `A secret was shown: ${part}`,
      );
    }
    if (!rights.results || !state.rows.every(rights.identity))
      checkView(client, contest, rights, chance);
  }
}
