import { MAX_STEPS } from "../../contest/limits";
import { COSTS, type Cost } from "../../rules/character/stats";
import { ATTRIBUTES, type Attribute } from "../../rules/character/traits";
import { WEAPON_TYPES, type WeaponType } from "../../rules/health/damage-types";
import { MAX_STAT } from "../../rules/limits";
import {
  choice,
  flag,
  formatVersion,
  integer,
  text,
  type ChoiceField,
  type FlagField,
  type IntegerField,
  type Schema,
  type TextField,
} from "./fields";

interface WeaponSchema extends Schema {
  version: IntegerField;
  attribute: ChoiceField<Attribute>;
  skill: TextField;
  accuracy: IntegerField;
  damage: IntegerField;
  type: ChoiceField<WeaponType>;
  addsStrength: FlagField;
  ranged: FlagField;
  notes: TextField;
}

/** The stored data of a weapon. */
export class WeaponModel extends foundry.abstract.TypeDataModel<WeaponSchema, Item.Implementation> {
  static override defineSchema(): WeaponSchema {
    return {
      version: formatVersion(),
      attribute: choice(ATTRIBUTES, "dexterity"),
      skill: text("melee"),
      accuracy: integer(0, -MAX_STAT, MAX_STAT),
      damage: integer(1, 0, MAX_STAT),
      type: choice(WEAPON_TYPES, "bashing"),
      addsStrength: flag(true),
      ranged: flag(),
      notes: text(),
    };
  }
}

interface ArmorSchema extends Schema {
  version: IntegerField;
  toHit: IntegerField;
  soak: IntegerField;
  points: IntegerField;
  worn: FlagField;
  notes: TextField;
}

/** The stored data of a piece of armour. */
export class ArmorModel extends foundry.abstract.TypeDataModel<ArmorSchema, Item.Implementation> {
  static override defineSchema(): ArmorSchema {
    return {
      version: formatVersion(),
      toHit: integer(0, -MAX_STAT, MAX_STAT),
      soak: integer(0, 0, MAX_STAT),
      points: integer(0, 0, MAX_STAT),
      worn: flag(true),
      notes: text(),
    };
  }
}

interface PowerSchema extends Schema {
  version: IntegerField;
  ownDifficulty: IntegerField;
  opponentDifficulty: IntegerField;
  dice: IntegerField;
  soak: IntegerField;
  advantage: FlagField;
  cost: ChoiceField<Cost>;
  notes: TextField;
}

/** The stored data of a power, which changes a roll when it is invoked. */
export class PowerModel extends foundry.abstract.TypeDataModel<PowerSchema, Item.Implementation> {
  static override defineSchema(): PowerSchema {
    return {
      version: formatVersion(),
      ownDifficulty: integer(0, -MAX_STEPS, MAX_STEPS),
      opponentDifficulty: integer(0, -MAX_STEPS, MAX_STEPS),
      dice: integer(0, -MAX_STAT, MAX_STAT),
      soak: integer(0, 0, MAX_STAT),
      advantage: flag(),
      cost: choice(COSTS, "none"),
      notes: text(),
    };
  }
}
