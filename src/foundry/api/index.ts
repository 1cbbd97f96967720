/** `game.system.api`, for macros and modules. docs/api.md describes it; what is here stays for good. */
import * as rules from "../../rules";
import { applyAll } from "../chat/card-actions";
import { answer, read, rollContest } from "./cards";
import { applyDamage, healDamage } from "./damage";
import { contest, prompt, roll, use } from "./rolls";
import { applyPreset, setValue } from "./sheets";
import type * as Scene from "./scene";

export const api = {
  contest,
  roll,
  prompt,
  use,
  applyPreset,
  setValue,
  answer,
  rollContest,
  applyContest: applyAll,
  read,
  request: async (options: Scene.RequestOptions) => (await import("./scene")).request(options),
  adjust: async (card: string, corrections: Scene.Corrections) => (await import("./scene")).adjust(card, corrections),
  reroll: async (...given: Parameters<typeof Scene.reroll>) => (await import("./scene")).reroll(...given),
  nextRound: async (card: string) => (await import("./scene")).nextRound(card),
  assist: async (...given: Parameters<typeof Scene.assist>) => (await import("./scene")).assist(...given),
  applyDamage,
  healDamage,
  rules: { ...rules },
};
