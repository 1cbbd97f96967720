/** Draws the real templates in Node, and reads the result as a user would. */
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { english } from "../contest/viewer";

const handlebars = Handlebars.create();
handlebars.registerHelper({
  cpText: (key, { hash }) => english(key, hash),
  cpLines: (text) => text,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});
for (const file of readdirSync("templates/parts")) {
  handlebars.registerPartial(
    `cp-${file.replace(".hbs", "")}`,
    readFileSync(`templates/parts/${file}`, "utf8"),
  );
}

const compiled = {};
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'", "#x3D": "=", "#x60": "`" };
const unescaped = (text) => text.replace(/&([#\w]+);/g, (all, name) => ENTITIES[name] ?? all);

class Element {
  children = [];

  constructor(tag, attributes = "") {
    this.tag = tag;
    const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)];
    this.attributes = Object.fromEntries(pairs.map(([, name, value]) => [name, unescaped(value)]));
  }

  get text() {
    const parts = this.children.map((child) =>
      child instanceof Element ? ` ${child.text} ` : child,
    );
    return parts.join("").replace(/\s+/g, " ").trim();
  }

  /** Takes tags and classes, and a space for "inside": `.cp-side.cp-attacker li`. */
  all(selector) {
    const [step, ...rest] = selector.split(" ");
    const [tag, ...classes] = step.split(".");
    const fits = (one) =>
      (!tag || one.tag === tag) &&
      classes.every((name) => one.attributes.class?.split(" ").includes(name));
    const found = this.#descendants().filter(fits);
    return rest.length > 0 ? [...new Set(found.flatMap((one) => one.all(rest.join(" "))))] : found;
  }

  one(selector) {
    const found = this.all(selector);
    if (found.length !== 1)
      throw new Error(`Found ${found.length} of ${selector} in: ${this.text}`);
    return found[0];
  }

  texts(selector) {
    return this.all(selector).map(({ text }) => text);
  }

  #descendants(found = []) {
    for (const child of this.children.filter((one) => one instanceof Element)) {
      found.push(child);
      child.#descendants(found);
    }
    return found;
  }
}

/** Handlebars escapes every value, so each angle bracket belongs to a tag. */
export function draw(template, view) {
  compiled[template] ??= handlebars.compile(readFileSync(`templates/${template}.hbs`, "utf8"));
  const open = [new Element("")];
  for (const [, closes, tag, attributes, text] of compiled[template](view).matchAll(
    /<(\/?)(\w+)([^>]*)>|([^<]+)/g,
  )) {
    if (closes) open.pop();
    else {
      const child = tag ? new Element(tag, attributes) : unescaped(text);
      open.at(-1).children.push(child);
      if (tag && !["img", "input"].includes(tag)) open.push(child);
    }
  }
  return open[0];
}

export const attacker = (card) => card.one(".cp-side.cp-attacker");
export const defender = (card) => card.one(".cp-side.cp-defender");
export const matchupAt = (card, index) => card.all(".cp-bout")[index];
export const verdict = (card) => card.one(".cp-verdict").text;
export const headlines = (card) => card.texts(".cp-headline");
export const figures = (card) => card.texts(".cp-figure");
export const chips = (within) => within.texts(".cp-chips li");
export const dice = (within) => within.texts(".cp-die").map(Number);
