/** `game.system.api`, for macros and modules. docs/api.md describes it; what is here stays for good. */
import * as rules from "../../rules";
import { applyAll } from "../chat/card-actions";
import { answer, read, rollContest } from "./cards";
import { applyDamage, healDamage } from "./damage";
import { contest, prompt, roll, use } from "./rolls";
import { applyPreset, setValue } from "./sheets";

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
  applyDamage,
  healDamage,
  rules: { ...rules },
};
