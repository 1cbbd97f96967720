import { expect, vi } from "vitest";

/** Takes the module's own export, and gives what stands in for it. */
export function breaking(file, name, broken) {
  const path = `../../src/${file}`;
  return () => {
    vi.doMock(path, async (original) => {
      const sound = await original();
      expect(sound[name], `${file} should export ${name}`).toBeTypeOf("function");
      return { ...sound, [name]: broken(sound[name]) };
    });
    return path;
  };
}

/** The next file in this worker must not get the broken module, or any that imported it. */
export function mend(path) {
  vi.doUnmock(path);
  vi.resetModules();
}
