/** The functions that need a dialog's checks or a sheet's code. They are loaded when one is first called. */
export { adjust } from "./adjust";
export { answer } from "./answer";
export { assist, nextRound, request, reroll } from "./scene";
export { applyPreset, setValue } from "./sheets";
