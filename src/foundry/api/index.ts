/** `game.system.api`, for macros and modules. docs/api.md describes it; what is here stays for good. */
import * as rules from "../../rules";
import { applyAll } from "../chat/card-actions";
import { read, rollContest } from "./cards";
import { applyDamage, healDamage } from "./damage";
import { contest, prompt, roll, use } from "./rolls";
import type * as OnDemand from "./on-demand";

function onDemand<Given extends unknown[], Result>(
  pick: (loaded: typeof OnDemand) => (...given: Given) => Promise<Result>,
): (...given: Given) => Promise<Result> {
  return async (...given) => pick(await import("./on-demand"))(...given);
}

export const api = {
  contest,
  roll,
  prompt,
  use,
  applyPreset: onDemand((loaded) => loaded.applyPreset),
  setValue: onDemand((loaded) => loaded.setValue),
  answer: onDemand((loaded) => loaded.answer),
  request: onDemand((loaded) => loaded.request),
  adjust: onDemand((loaded) => loaded.adjust),
  reroll: onDemand((loaded) => loaded.reroll),
  nextRound: onDemand((loaded) => loaded.nextRound),
  assist: onDemand((loaded) => loaded.assist),
  rollContest,
  applyContest: applyAll,
  read,
  applyDamage,
  healDamage,
  rules: { ...rules },
};
