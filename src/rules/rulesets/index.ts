import type { Rules } from "./choices";
import { OPPOSED } from "./opposed";
import { RESISTED } from "./resisted";
import type { Ruleset } from "./ruleset";

export const RULESETS: Record<Rules, Ruleset> = { opposed: OPPOSED, resisted: RESISTED };
