import { readFileSync } from "node:fs";

export const manifest = JSON.parse(readFileSync("system.json", "utf8"));

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** Each declared language, with its texts by dotted key. */
export const LANGUAGES = manifest.languages.map(({ lang, path }) => ({
  lang,
  path,
  texts: Object.fromEntries(flatten(JSON.parse(readFileSync(path, "utf8")))),
}));

export const ENGLISH = LANGUAGES.find(({ lang }) => lang === "en").texts;

export function fullKey(key) {
  return `CROSSPURPOSES.${key}`;
}

export function placeholders(text) {
  return [...text.matchAll(/\{([^}]*)\}/g)].map(([, name]) => name).sort();
}
