/** The numbers that bound a roll and a sheet. */

export const MAX_DICE = 100;
export const MIN_TARGET = 2;
export const MAX_TARGET = 10;
export const STANDARD_TARGET = 6;

export const MAX_DOTS = 10;
/** The most that an NPC's pool, a track's size or a number on an item can be. */
export const MAX_STAT = 30;
export const MAX_HUNGER = 5;
