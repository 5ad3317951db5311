import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { Refusal } from "~/server/modules/spend/reading/refusal";
import { longestRow, type Row, type Sheet } from "./sheet";

const chunkBytes = 50_000;
const delimitersToGuess = [",", ";", "\t", "|"];

/** The text a piece at a time, with `\n` line ends. */
function* textOf(bytes: Buffer): Generator<string> {
  // Google Ads writes UTF-16, and Excel Windows-1252. A detector would take half our memory.
  const encoding = bytes.subarray(0, 4).includes(0) ? "utf-16" : isUtf8(bytes) ? "utf-8" : "cp1252";
  const decoder = iconv.getDecoder(encoding);
  let endedInReturn = false;
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    const text = decoder.write(bytes.subarray(start, start + chunkBytes));
    if (text.includes("\0")) throw new Refusal("unknown_format");
    yield text.slice(endedInReturn && text.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
    endedInReturn = text.endsWith("\r");
  }
  yield "\n";
}

/** Says which of a file's first rows holds the headings. */
type HeaderFinder = (rows: string[][]) => number;

function* rowsOf(bytes: Buffer, findHeader: HeaderFinder, within: number): Generator<Row> {
  const pieces = textOf(bytes);
  const first: string = pieces.next().value;
  // Title rows may stand above the headings, so the separator is taken from the headings alone.
  const lines = first.split("\n", within);
  const guesses = lines.map((line) => Papa.parse<string[]>(line.trimEnd(), { delimitersToGuess }));
  const header = findHeader(guesses.map(({ data }) => data[0] ?? []));
  const parser = new Papa.Parser({ delimiter: guesses[header]?.meta.delimiter, newline: "\n" });

  // Excel does not show a `sep=` line as a row.
  let row = header + (/^"?sep=/i.test(first) ? 0 : 1);
  let rest = first.slice(lines.slice(0, header).join("").length + header);
  for (const piece of pieces) {
    const text = rest + piece;
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
    // An error in the last row may only mean that the piece ends there.
    const broken = errors.find((error) => (error.row ?? 0) < data.length);
    for (const cells of data.slice(0, broken?.row)) yield { row: row++, cells };
    rest = text.slice(meta.cursor);
    if (broken || rest.length > longestRow) throw new Refusal("broken_quotes", { row });
  }
  if (rest !== "") throw new Refusal("broken_quotes", { row });
}

export function csvSheet(bytes: Buffer, findHeader: HeaderFinder, within: number): Sheet {
  return { name: "", isDelimited: true, rows: () => rowsOf(bytes, findHeader, within) };
}
