import {
  type Alias,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  type Node,
  Parser,
} from "yaml";

/** A place where the file outgrows what a server with little memory can read. */
export interface Excess {
  offset: number;
  problem: string;
}

const maxDepth = 20;
const maxValues = 25_000;
const maxCharacters = 2_000_000;
/** What an ordinary line weighs: its key, colon and value, and its line end. */
const maxWeight = (3 * 2 + 1) * maxValues;

const tooDeep = `the settings are nested over the limit of ${maxDepth} levels.`;
const tooLong = "the file passes the limit of about 25,000 lines or values here.";
const tooLarge =
  "the settings pass the limit of 25,000 values or 2 million characters here, counting each *alias in full.";

/** The parser keeps every token, and an error for each that is wrong and for each wrong escape. */
function weightOf(token: string): number {
  const breaksAndEscapes = token.match(/[\n\\]/g)?.length ?? 0;
  return breaksAndEscapes + (token === CST.SCALAR || token.trim() === "" ? 0 : 2);
}

/** Comes before parsing, which takes hundreds of bytes a token and recurses for each level. */
export function excessInText(source: string): Excess | undefined {
  const parser = new Parser();
  let weight = 0;
  for (const token of new Lexer().lex(source)) {
    Array.from(parser.next(token));
    if (parser.stack.length > maxDepth + 2) return { offset: parser.offset, problem: tooDeep };
    weight += weightOf(token);
    if (weight > maxWeight) return { offset: parser.offset, problem: tooLong };
  }
  return undefined;
}

/** Walks the document as its reader will, since a few aliases can stand for billions of values. */
export function excessThroughAliases(
  document: Document,
  aliased: ReadonlyMap<Alias, Node | undefined>,
): Excess | undefined {
  let values = 0;
  let characters = 0;
  let offset = 0;

  function problemIn(written: unknown, depth: number, keyLength: number): string | undefined {
    const node = isAlias(written) ? aliased.get(written) : written;
    if (isPair(node)) return problemIn(node.value, depth, keyLength + String(node.key).length);
    characters += keyLength + (isScalar(node) ? String(node.value).length : 0);
    if (depth > maxDepth) return tooDeep;
    if (++values > maxValues || characters > maxCharacters) return tooLarge;
    if (isNode(written)) offset = Math.max(offset, written.range?.[0] ?? 0);
    for (const item of isCollection(node) ? node.items : []) {
      const problem = problemIn(item, depth + 1, keyLength);
      if (problem) return problem;
    }
    return undefined;
  }

  const problem = problemIn(document.contents, 0, 0);
  return problem ? { offset, problem } : undefined;
}
