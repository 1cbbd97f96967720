/** The dialogs of rolls and cards. They are loaded with `import()`, to keep the start-up small. */
export { adjustFields, adjustForm } from "./gm/adjust-form";
export { FORM_BUTTONS } from "./form-buttons";
export { defenceForm, retargetForm } from "./card-forms";
export { traitValues } from "./pool-fields";
export { rollForm, valuesFor } from "./roll/roll-form";
export { amendField, amendForm, amendsNothing, neededForm } from "./gm/amend-form";
export { circumstanceField, circumstancesForm } from "./circumstances";
export { requestForm } from "./gm/request-form";
