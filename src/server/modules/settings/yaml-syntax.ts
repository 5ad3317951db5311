import {
  type Alias,
  Document,
  type ErrorCode,
  isAlias,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import { type Excess, excessInText, excessThroughAliases } from "./yaml-limits";

export interface Mistake {
  line: number;
  key?: string;
  problem: string;
}

export interface YamlFile {
  document: Document;
  /** What each alias stands for. */
  aliased: ReadonlyMap<Alias, Node | undefined>;
  lineAt(offset: number): number;
  mistakes: Mistake[];
}

const useQuotes = "Put a text that holds : # { [ or a quote mark between double quotes.";
const lineUp = "Keys of one group must start in the same column, each as key: value.";

const advice: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "this line is indented with a tab. Use spaces.",
  MULTIPLE_DOCS: "a second document starts here. Remove the line with ---.",
  BAD_INDENT: `the indentation is off, or a bracket is not closed. ${lineUp}`,
  BLOCK_AS_IMPLICIT_KEY: `a value runs into another key, on this line or the next. ${lineUp} ${useQuotes}`,
  MULTILINE_IMPLICIT_KEY: "expected a key, a colon and a space, as in mode: preview.",
};

/** What comes along when settings are copied from a web page or a chat. */
const pastedIn: [RegExp, string][] = [
  [
    /^ *(\u00a0\s{0,200}[^\s#]|(- )?([\w.-]+:|-)\u00a0)/m,
    "this line has non-breaking spaces. Type the spaces again.",
  ],
  [/^```/m, "a line with ``` is not part of the settings. Remove it."],
];

function parseAsText(source: string, lineCounter: LineCounter): Document {
  const { stackTraceLimit } = Error;
  // Every fault becomes an Error, and the stack traces of thousands would fill the heap.
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(source, {
      schema: "failsafe",
      lineCounter,
      prettyErrors: false,
      uniqueKeys: false,
    });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** One pass for all of them: asking an alias itself searches the whole document each time. */
function resolveAliases(document: Document): YamlFile["aliased"] {
  const anchors = new Map<string, Node>();
  const aliased = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node): void {
      if (isAlias(node)) aliased.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return aliased;
}

/** A file of which nothing is read, because of this one mistake. */
function unread(source: string, { offset, problem }: Excess): YamlFile {
  const line = source.slice(0, offset).split("\n").length;
  const mistakes = [{ line, problem }];
  return { document: new Document(), aliased: new Map(), lineAt: () => line, mistakes };
}

/** Parses with every value as text, and finds what YAML refuses or would silently misread. */
export function parseYaml(source: string): YamlFile {
  for (const [sign, problem] of pastedIn) {
    const offset = source.search(sign);
    if (offset >= 0) return unread(source, { offset, problem });
  }
  const excess = excessInText(source);
  if (excess) return unread(source, excess);

  const lineCounter = new LineCounter();
  const document = parseAsText(source, lineCounter);
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

  // After the first fault in the syntax, the parser's further complaints are guesses.
  const mistakes = [...document.errors, ...document.warnings]
    .slice(0, 1)
    .map(({ pos, code, message }) => ({
      line: lineAt(pos[0]),
      problem: advice[code] ?? `this is not valid YAML (${message}). ${useQuotes}`,
    }));

  const aliased = resolveAliases(document);
  const expanded = mistakes.length === 0 && excessThroughAliases(document, aliased);
  if (expanded) return unread(source, expanded);

  visit(document, {
    Pair(_, { key, value }): void {
      if (!isScalar(value) || value.value || !/^(accent|dark|light)$/.test(String(key))) return;
      const [digits] = /^([\da-f]{3}){1,2}\b/i.exec(value.comment ?? "") ?? [];
      if (!digits) return;
      const problem = `#${digits} would be dropped as a comment. Write ${key}: "#${digits}".`;
      mistakes.push({ line: lineAt(value.range?.[0] ?? 0), problem });
    },
    Scalar(_, { type, value, comment, range }): void {
      if (type !== "PLAIN" || !value || !/^\d/.test(comment ?? "")) return;
      const problem = `#${comment} would be dropped as a comment. ${useQuotes}`;
      mistakes.push({ line: lineAt(range?.[0] ?? 0), problem });
    },
  });
  return { document, aliased, lineAt, mistakes };
}
