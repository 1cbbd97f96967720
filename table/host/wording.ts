import { type Data, dataIn, expandObject, getProperty, listIn, patch } from "../shared/data";
import { SYSTEM_ID } from "../shared/protocol";
import { fetchText } from "./files";

/** The system's languages, and its labels in the one that the seats speak. */
export interface Wording {
  /** Each language's own name, by its code. */
  languages: Record<string, string>;
  language: string;
  label: (key: string) => string;
}

async function systemFile(path: string): Promise<Data> {
  return dataIn(JSON.parse(await fetchText(`systems/${SYSTEM_ID}/${path}`)));
}

/** A language that the system lacks reads as English. */
export async function loadWording(wanted: string): Promise<Wording> {
  const offered = listIn((await systemFile("system.json")).languages);
  const language = offered.some(({ lang }) => lang === wanted) ? wanted : "en";
  const files = [...new Set(["en", language])].flatMap((code) =>
    offered.filter(({ lang }) => lang === code),
  );
  const loaded = await Promise.all(files.map(({ path }) => systemFile(String(path))));
  const words = loaded.reduce((all, file) => patch(all, expandObject(file)), {});
  return {
    languages: Object.fromEntries(offered.map(({ lang, name }) => [String(lang), String(name)])),
    language,
    label: (key): string => {
      const text = getProperty(words, `CROSSPURPOSES.${key}`);
      return typeof text === "string" ? text : key;
    },
  };
}
