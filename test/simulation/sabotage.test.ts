/**
 * Shows that the simulation can fail. Each case wraps one exported function, and plays a private
 * copy of it all.
 */
import { afterEach, expect, test, vi } from "vitest";
import { breaking, mend } from "./breaking";

function mapValues(object, change) {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );
}

function withMoves(change) {
  return breaking(
    "contest/fold",
    "fold",
    (fold) => (card, moves, terms) => fold(card, moves.map(change), terms),
  );
}

function withEntries(change) {
  return breaking("rules/health/wounds", "foldWounds", (foldWounds) => (terms, log) => {
    return foldWounds(terms, { ...log, wounds: mapValues(log.wounds, change) });
  });
}

let writes = 0;

const SABOTAGE = {
  "moves are taken as each client hears them": [
    withMoves((move, heard) => ({ ...move, time: heard })),
    /The clients disagree|wrong one of two rival moves/,
  ],
  "the order ignores the server's clock": [
    withMoves((move) => ({ ...move, time: 0 })),
    /wrong one of two rival moves|non-owner's move/,
  ],
  "the fold checks no permission": [
    breaking("contest/moves", "mayPlayerMake", () => () => true),
    /A non-owner's move counted/,
  ],
  "today's roles decide what an old move was worth": [
    breaking("contest/gm-terms", "movedAsGm", () => (terms, listed, user) => {
      return listed.includes(user) || terms.some((term) => term.user === user && term.to === null);
    }),
    /non-owner's move counted|wrong one of two rival moves/,
  ],
  "anyone may write a wound": [
    breaking("contest/client/live-contest", "liveContestOf", (liveContestOf) => (...given) => {
      const contest = liveContestOf(...given);
      return contest.state ? { ...contest, owns: () => true } : contest;
    }),
    /A non-owner, \w+, tried to write/,
  ],
  "a wound's key leaves out its card": [
    breaking(
      "contest/results/ledger",
      "ledgerOf",
      (ledgerOf) =>
        (_card, ...rest) =>
          ledgerOf("", ...rest),
    ),
    /lost or doubled|step was missed|paid twice/,
  ],
  "each write makes a new key": [
    breaking("contest/results/ledger", "entryFor", (entryFor) => (card, effect) => {
      return entryFor(card, { ...effect, key: `${effect.key}-${++writes}` });
    }),
    /paid twice|lost or doubled|step was missed/,
  ],
  "wounds are replayed at today's size and under today's rules, as in release 1": [
    withEntries((wound) => ({ ...wound, size: 0 })),
    /A track is wrong/,
  ],
  "two people who set a track at once both count": [
    withEntries((wound) => ({ ...wound, turn: 0 })),
    /set to/,
  ],
  "a token's wounds include its base actor's": [
    breaking("rules/health/token-log", "tokenLog", () => (merged) => merged),
    /(A track is wrong|lost or doubled): goon/,
  ],
  "a blind roll shows its roller's dice": [
    breaking(
      "contest/client/viewer-access",
      "accessOf",
      (accessOf) =>
        (state, audience, ...viewer) => ({
          ...accessOf(state, audience, ...viewer),
          dice: accessOf(state, { ...audience, blind: false }, ...viewer).dice,
        }),
    ),
    /A secret was shown: dice/,
  ],
  "a secret card shows its verdict": [
    breaking("view/card/rows/verdict", "verdictView", (verdictView) => (context, matchup) => {
      return verdictView({ ...context, access: { ...context.access, results: true } }, matchup);
    }),
    /depends on dice/,
  ],
};

let broken;
afterEach(() => mend(broken));

test.each(Object.entries(SABOTAGE))(
  "the simulation notices when %s",
  async (_fault, [sabotage, complaint]) => {
    vi.resetModules();
    broken = sabotage();
    const { simulate } = await import("./simulate");
    await expect(simulate(1000, { shrink: false })).rejects.toMatchObject({
      cause: { message: expect.stringMatching(complaint) },
    });
  },
);
