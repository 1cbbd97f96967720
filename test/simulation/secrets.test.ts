import { afterEach, expect, test, vi } from "vitest";
import { breaking, mend } from "./breaking";
import { checkSecret, SECRET_NAMES } from "./two-games";

const SEED = process.env.SEED ? Number(process.env.SEED) : undefined;

test.each(SECRET_NAMES)("a player cannot tell %s, until it is revealed", (name) =>
  checkSecret(name, SEED),
);

function withAccess(change) {
  return breaking(
    "contest/client/viewer-access",
    "accessOf",
    (accessOf) =>
      (...given) =>
        change(accessOf(...given), ...given),
  );
}

const LEAKS = {
  "Look for a lie is offered only against a lie": [
    "a lie or the truth",
    breaking(
      "contest/client/defences",
      "defencesFor",
      (defencesFor) =>
        (contest, ...rest) =>
          defencesFor(contest, ...rest).filter(
            ({ stance }) => stance !== "seeThrough" || contest.state.opening.lie,
          ),
    ),
  ],
  "an NPC is seen to look for a lie": [
    "a lie or the truth",
    withAccess((access) => ({
      ...access,
      pool: (row) => access.pool(row) || (access.results && row.hasSecretDefence),
    })),
  ],
  "a hidden attacker's dice show on a public card": [
    "a hidden pool",
    withAccess((access) => ({ ...access, dice: (row) => access.results || access.dice(row) })),
  ],
  "a hidden attacker is named": [
    "who is hidden",
    withAccess((access) => ({ ...access, identity: () => true })),
  ],
  "a defender reads the GM's reasons": [
    "the GM's reasons",
    withAccess((access) => ({ ...access, results: true })),
  ],
};

let broken;
afterEach(() => broken && mend(broken));

test.each(Object.entries(LEAKS))(
  "the property fails when %s",
  async (_leak, [secret, sabotage]) => {
    vi.resetModules();
    broken = sabotage();
    const games = await import("./two-games");
    await expect(games.checkSecret(secret)).rejects.toMatchObject({
      cause: { message: expect.stringContaining(`Bob can tell ${secret}`) },
    });
  },
);
