/** The dialogs of rolls and cards. They are loaded with `import()`, to keep the start-up small. */
export { adjustForm } from "./adjust-form";
export { FORM_BUTTONS } from "./form-buttons";
export { defenceForm, retargetForm } from "./card-forms";
export { traitValues } from "./pool-fields";
export { rollForm, valuesFor } from "./roll-form";
export { amendField, amendForm, amendsNothing, neededForm } from "./amend-form";
export { circumstanceField, circumstancesForm } from "./circumstances";
export { requestForm } from "./request-form";
