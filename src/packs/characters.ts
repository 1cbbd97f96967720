/** Each has the traits of both rulesets, so it is ready in any world. */
import { ATTRIBUTES, type Attribute } from "../rules/character/traits";
import { recordOf } from "../rules/values";
import { actorStats, type Outline } from "./actor-stats";
import { ARMOR } from "./armor";
import { coreIcon, type ActorEntry } from "./documents";
import { POWERS } from "./powers";
import { WEAPONS } from "./weapons";

const AVERAGE_DOTS = 2;

function character(outline: Outline & { attributes: Partial<Record<Attribute, number>> }): ActorEntry {
  const attributes = recordOf(ATTRIBUTES, (attribute) => outline.attributes[attribute] ?? AVERAGE_DOTS);
  const willpower = { bonus: 0, rating: attributes.composure + attributes.resolve };
  const system = { ...actorStats(outline), attributes, health: { bonus: 0 }, willpower };
  return { name: outline.name, type: "character", img: coreIcon(outline.icon), system, items: outline.items };
}

// prettier-ignore
export const CHARACTERS = [
  character({
    name: "The Prizefighter",
    icon: "combat",
    notes: "Refused to lose a fight that had already been paid for, and has slept lightly since.",
    attributes: { strength: 4, dexterity: 3, stamina: 4, manipulation: 1, resolve: 3 },
    skills: {
      brawl: 4, athletics: 3, dodge: 3, intimidation: 3, streetwise: 2, alertness: 2, awareness: 2, melee: 1,
      medicine: 1, drive: 1,
    },
    specialty: { name: "Counterpunching", trait: "brawl" },
    items: [WEAPONS.fists, WEAPONS.knuckles, ARMOR.leathers, POWERS.allOrNothing],
  }),
  character({
    name: "The Detective",
    icon: "eye",
    notes: "Handed in the badge, but kept the one file that nobody else would open.",
    attributes: { dexterity: 3, intelligence: 3, wits: 3, perception: 4, resolve: 4, charisma: 1 },
    skills: {
      investigation: 4, firearms: 3, alertness: 3, awareness: 3, insight: 2, empathy: 2, law: 2, subterfuge: 2,
      athletics: 1, dodge: 1, brawl: 1,
    },
    specialty: { name: "Missing persons", trait: "investigation" },
    ratings: { dominate: 8 },
    items: [WEAPONS.pistol, ARMOR.coat, POWERS.steadyHand],
  }),
  character({
    name: "The Night Hostess",
    icon: "blood",
    nature: "vampire",
    notes: "Has run the same club under four names, and remembers every unpaid bill.",
    attributes: { dexterity: 3, charisma: 4, manipulation: 3, appearance: 4, composure: 3, wits: 3 },
    skills: {
      persuasion: 4, subterfuge: 3, etiquette: 3, insight: 3, empathy: 3, performance: 2, melee: 2, athletics: 1,
      dodge: 1, alertness: 1, awareness: 1,
    },
    specialty: { name: "Flattery", trait: "persuasion" },
    ratings: { entrance: 8 },
    items: [WEAPONS.knife, POWERS.honeyedWords, POWERS.redStrength],
  }),
  character({
    name: "The Hedge Knight",
    icon: "oak",
    nature: "supernatural",
    notes: "Swore to guard a wood that is now a car park, and sees no reason to stop.",
    attributes: { strength: 3, dexterity: 4, stamina: 3, composure: 3, resolve: 3, manipulation: 1 },
    skills: {
      melee: 4, athletics: 2, dodge: 2, survival: 3, occult: 2, stealth: 2, alertness: 2, awareness: 2, etiquette: 1,
    },
    specialty: { name: "Duels", trait: "melee" },
    ratings: { dominate: 5 },
    items: [WEAPONS.sword, POWERS.barkSkin, POWERS.homeGround],
  }),
];
