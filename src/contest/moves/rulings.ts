/** What the GM's adjustments do to the state. Whatever one leaves out stays as it was. */
import { participantAt, type State } from "../state";
import { FACTORS, type MoveOf, type Ruling, type RulingChange } from ".";

type Factor = Ruling["factors"][number];

/** One side's factors and set difficulty, as a row holds them. */
export type SideRuling = Omit<Ruling, "dice">;

export function factorOf(ruling: SideRuling, kind: Factor["kind"]): Factor {
  return ruling.factors.find((factor) => factor.kind === kind) ?? { kind, label: "", steps: 0 };
}

function changedRuling(ruling: SideRuling, change: RulingChange | undefined): SideRuling {
  if (!change) return ruling;
  const factors = FACTORS.map((kind) => {
    const { label, steps } = factorOf(ruling, kind);
    return { kind, label: change[kind]?.label ?? label, steps: change[kind]?.steps ?? steps };
  });
  return {
    factors: factors.filter(({ steps }) => steps !== 0),
    // Null is a change too: it takes a set difficulty away.
    difficulty: change.difficulty === undefined ? ruling.difficulty : change.difficulty,
  };
}

export function changesNothing({ attackerDice, rows }: MoveOf<"adjust">): boolean {
  return attackerDice === undefined && rows.length === 0;
}

export function applyAdjustment(state: State, move: MoveOf<"adjust">): void {
  state.attacker.gmDice = move.attackerDice ?? state.attacker.gmDice;
  for (const change of move.rows) {
    const participant = participantAt(state, change.row);
    participant.rulings = {
      attacker: changedRuling(participant.rulings.attacker, change.attacker),
      defender: changedRuling(participant.rulings.defender, change.defender),
    };
    participant.gmDice = change.defenderDice ?? participant.gmDice;
    participant.advantage = change.advantage ?? participant.advantage;
  }
}
