import { installDependencies } from "./shared/dependencies.js";

installDependencies();
const { watchIntoFoundry } = await import("./build/watch.js");

// npm moves to the checkout, but a relative path was meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
try {
  await watchIntoFoundry(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
