// The published lianliankan.d.ts: wasm-bindgen's declarations, less those that serve the element alone.
import { parse } from "@babel/parser";

/** @typedef {import("@babel/types").Node} Node */

const INTERNAL = /^(Internal|internal|_)|__/;

/** @param {string} declarations */
export function publicTypes(declarations) {
  const { program } = parse(declarations, { sourceType: "module", plugins: [["typescript", { dts: true }]] });
  let kept = "";
  let position = 0;
  for (const node of program.body.flatMap(internalsOf)) {
    const start = (node.leadingComments?.at(-1) ?? node).start;
    kept += declarations.slice(position, Number(start)).trimEnd();
    position = Number(node.end);
  }
  return kept + declarations.slice(position);
}

/**
 * A statement if it is internal, or else its internal members.
 * @param {Node} statement
 * @returns {Node[]}
 */
function internalsOf(statement) {
  const declared = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
  if ("id" in declared && isInternal(declared.id)) return [statement];
  if (declared.type !== "ClassDeclaration" && declared.type !== "TSInterfaceDeclaration") return [];
  // A computed key is `Symbol.dispose`, which would make every user switch on TypeScript's newest library.
  return declared.body.body.filter(
    (member) => "computed" in member && (member.computed || isInternal(member.key)),
  );
}

/** @param {Node | null | undefined} name */
const isInternal = (name) => name?.type === "Identifier" && INTERNAL.test(name.name);
