import { type Document, type ErrorCode, LineCounter, parseDocument, visit } from "yaml";

export interface Mistake {
  line: number;
  key?: string;
  problem: string;
}

export interface YamlFile {
  document: Document;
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
    /^ *(\u00a0\s*[^\s#]|(- )?([\w.-]+:|-)\u00a0)/m,
    "this line has non-breaking spaces. Type the spaces again.",
  ],
  [/^```/m, "a line with ``` is not part of the settings. Remove it."],
];

/** Parses with every value as text, and finds what YAML refuses or would silently misread. */
export function parseYaml(source: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

  // After the first fault in the syntax, the parser's further complaints are guesses.
  const mistakes = [...document.errors, ...document.warnings]
    .slice(0, 1)
    .map(({ pos, code, message }) => ({
      line: lineAt(pos[0]),
      problem: advice[code] ?? `this is not valid YAML (${message}). ${useQuotes}`,
    }));

  for (const [sign, problem] of pastedIn) {
    const offset = source.search(sign);
    if (offset >= 0) return { document, lineAt, mistakes: [{ line: lineAt(offset), problem }] };
  }
  visit(document, {
    Scalar(_, { type, value, comment, range }): void {
      if (type !== "PLAIN" || !value || !/^\d/.test(comment ?? "")) return;
      const problem = `#${comment} would be dropped as a comment. ${useQuotes}`;
      mistakes.push({ line: lineAt(range?.[0] ?? 0), problem });
    },
  });
  return { document, lineAt, mistakes };
}
