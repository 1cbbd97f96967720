/** What only an open sheet needs. It is loaded with `import()`, to keep the start-up small. */
export { viewItemSheet } from "../../view/item/item-sheet";
export { BARE_DICE, viewActorSheet } from "../../view/sheet/actor-sheet";
export { TRACKER_FIELD } from "../../view/sheet/header";
export { pathOf, withPick } from "../../view/sheet/traits";
export { saveToActor, SHEET_ACTIONS, storedDots } from "./sheet-actions";
