/** Finds where texts are asked for. A use is `{ file, key, passed }`, and `*` in its key stands for any one word. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import ts from "typescript";

function filesUnder(folder, extension) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => join(folder, path));
}

export function templateUses() {
  return filesUnder("templates", ".hbs").flatMap((file) => {
    const uses = [];
    const visitor = new Handlebars.Visitor();
    for (const kind of ["MustacheStatement", "SubExpression"]) {
      visitor[kind] = (node) => {
        if (node.path.original === "cpText") {
          uses.push({ file, key: node.params[0].original, passed: node.hash?.pairs.map(({ key }) => key) ?? [] });
        }
        Handlebars.Visitor.prototype[kind].call(visitor, node);
      };
    }
    visitor.accept(Handlebars.parse(readFileSync(file, "utf8")));
    return uses;
  });
}

function valuesOf(checker, node) {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap((one) => valuesOf(checker, one));
  if (ts.isTemplateExpression(node)) {
    return node.templateSpans.reduce(
      (starts, { expression, literal }) =>
        starts.flatMap((start) => valuesOf(checker, expression).map((value) => start + value + literal.text)),
      [node.head.text],
    );
  }
  const type = checker.getTypeAtLocation(node);
  // A function that passes on any key uses none of them.
  if (type.aliasSymbol?.name === "TextKey") return [];
  return (type.isUnion() ? type.types : [type]).map((one) => (one.isStringLiteral() ? one.value : "*"));
}

function asksForText(node) {
  if (!ts.isCallExpression(node)) return false;
  const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
  return ts.isIdentifier(callee) && ["t", "fullKey"].includes(callee.text);
}

/** Foundry's typings are slow to load, so they are left out, and a word that needs them becomes `*`. */
export function sourceUses() {
  const files = filesUnder("src", ".ts");
  const { config } = ts.readConfigFile("tsconfig.pure.json", ts.sys.readFile);
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options);
  const checker = program.getTypeChecker();
  return files.flatMap((file) => {
    const uses = [];
    const visit = (node) => {
      if (asksForText(node)) {
        const [keys, data] = node.arguments;
        const members = data ? checker.getTypeAtLocation(data).getProperties() : [];
        const passed = members.map(({ name }) => name);
        uses.push(...valuesOf(checker, keys).map((key) => ({ file, key, passed })));
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
    return uses;
  });
}
