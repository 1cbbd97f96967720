import type { Unpaid } from "../rules/pool";
import type { Unreadable } from "./card-index";
import type { Refusal } from "./fold";

type Denial = Refusal | Unreadable | Unpaid | "actorGone" | "newerData" | "settled";

/** Something that the user asked for and cannot have. Nothing was rolled or spent. */
export class Denied extends Error {
  constructor(readonly code: Denial) {
    super(`Cross Purposes refused the move: ${code}`);
  }
}
