/**
 * Reads release 1's wound logs, whose entries do not record what they did. Each is placed at
 * today's size before the log is folded, as release 1 did on every reading, and the upgrade stores
 * those placements for good.
 */
import { RULESETS } from "../rulesets";
import type { Ruleset } from "../rulesets/ruleset";
import { healedBy, markName, marksIn, type Box } from "./boxes";
import { isHarm, wholeEntry, type Entry, type Harm } from "./entry";
import type { WoundLog } from "./log";
import { MarkedBoxes, pointsOf } from "./marking";
import { countedEntries } from "./set-order";
import { sizeOf, type TrackTerms } from "./tracks";

/** Release 1's Heal button filed its entry under the wound's key and this. */
export const HEALED = "-healed";

/** Whether any entry has yet to record what it did. */
export function needsUpgrade(log: WoundLog): boolean {
  return Object.values(log.wounds).some((wound) => !wound.size);
}

/**
 * Release 1 healed a number of boxes of a type. Among those, the boxes of the wound that it was for
 * go first.
 */
function boxesHealed(ruleset: Ruleset, boxes: readonly Box[], harm: Harm, wound: string): Box[] {
  const isOwn = (box: Box): boolean => box.marks.some((mark) => mark.wound === wound);
  const ownFirst = boxes.map((box) => ({
    ...box,
    marks: box.marks.map((mark) => (isOwn(box) ? { ...mark, age: -1 } : mark)),
  }));
  const healed: Box[] = [];
  for (const type of pointsOf(harm)) {
    const next = healedBy(ruleset, ownFirst, type).find((box) => !healed.includes(box));
    if (next) healed.push(next);
  }
  return healed;
}

/** The marks that one of release 1's healing entries cleared. */
function release1Clears(
  ruleset: Ruleset,
  boxes: readonly Box[],
  log: WoundLog,
  key: string,
  harm: Harm,
): string[] {
  if (!key.endsWith(HEALED)) return marksIn(boxesHealed(ruleset, boxes, harm, "")).map(markName);
  // The healing of one wound mirrored that wound as it stood, corrections and undos included.
  const woundKey = key.slice(0, -HEALED.length);
  const stored = log.wounds[woundKey];
  const wound: Entry | undefined = stored && wholeEntry(stored);
  if (!wound || !isHarm(wound)) return [];
  if (log.undone[woundKey])
    return pointsOf(wound).map((_, point) => markName({ wound: woundKey, point }));
  return marksIn(boxesHealed(ruleset, boxes, wound, woundKey)).map(markName);
}

/** A log's counted entries, in order. Those that did not record what they did now do. */
export function placedEntries(terms: TrackTerms, log: WoundLog): [key: string, entry: Entry][] {
  const entries = countedEntries(log);
  if (entries.every(([, entry]) => entry.size > 0)) return entries;
  const marked = new MarkedBoxes();
  return entries.map(([key, entry]) => {
    if (!isHarm(entry)) return [key, entry];
    if (entry.size > 0) {
      if (!log.undone[key]) marked.write(key, entry);
      return [key, entry];
    }
    const boxes = marked.boxes[entry.track];
    const clears =
      entry.amount < 0 ? release1Clears(RULESETS[terms.rules], boxes, log, key, entry) : [];
    const sized = {
      ...entry,
      size: sizeOf(terms, entry),
      rules: terms.rules,
      boxes: [],
      filled: 0,
      clears,
    };
    if (log.undone[key]) return [key, sized];
    // Release 1 let Willpower overflow under either ruleset, and its entries must show as they did.
    return [key, { ...sized, ...marked.write(key, sized, entry.track !== "hunger") }];
  });
}

/** What the upgrade writes. `owedAt` gives the time of a card's entry. */
export function upgradeLog(
  terms: TrackTerms,
  log: WoundLog,
  owedAt: (key: string, card: string) => number,
): WoundLog {
  const upgrade: WoundLog = { wounds: {}, undone: {} };
  for (const [key, entry] of placedEntries(terms, log)) {
    if (log.wounds[key]?.size || !isHarm(entry)) continue;
    upgrade.wounds[key] =
      entry.card && !entry.at ? { ...entry, at: owedAt(key, entry.card) } : entry;
    if (log.undone[key]) upgrade.undone[key] = true;
  }
  return upgrade;
}
