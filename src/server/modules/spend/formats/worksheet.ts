import type { File } from "unzipper-esm";
import { Refusal } from "~/server/modules/spend/reading/refusal";
import type { Row } from "./sheet";
import { parsePart, readPart } from "./workbook-parts";

const lastColumn = 16_383;

/** Gathers a cell's text, which may come in runs, without its formula or phonetic guide. */
class CellText {
  private text = "";
  private isInside = false;
  private isPhonetic = false;

  open(name: string): void {
    if (name === "rPh") this.isPhonetic = true;
    this.isInside = (name === "v" || name === "t") && !this.isPhonetic;
  }

  add(text: string): void {
    if (this.isInside) this.text += text;
  }

  close(name: string): void {
    if (name === "rPh") this.isPhonetic = false;
    this.isInside = false;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    if (!text.includes("_x")) return text;
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
  }
}

export async function readSharedStrings(part: File): Promise<string[]> {
  const strings: string[] = [];
  const content = new CellText();
  await readPart(part, {
    open: (name) => content.open(name),
    text: (text) => content.add(text),
    close(name): void {
      content.close(name);
      if (name === "si") strings.push(content.take());
    },
  });
  return strings;
}

/** A fourth decimal keeps a number such as 1.234 from reading as a thousand. */
function numberText(stored: string): string {
  if (/^\d*(\.\d\d?)?$/.test(stored)) return stored;
  return String(Number(Number(stored).toFixed(8))).replace(/\.\d{3}$/, "$&0");
}

/** `A7` is in column 0. */
function columnOf(address: string): number {
  let column = 0;
  for (const letter of address) {
    if (letter < "A") break;
    column = column * 26 + letter.charCodeAt(0) - 64;
  }
  return column - 1;
}

export async function* sheetRows(part: File, strings: string[]): AsyncGenerator<Row> {
  const finished: Row[] = [];
  const content = new CellText();
  let current: Row = { row: 0, cells: [] };
  let cell = { column: 0, type: "n", hasFormula: false };

  function cellValue(): string {
    const stored = content.take();
    // A formula that was never worked out must not pass for an empty cell.
    if (cell.type === "n") return cell.hasFormula && stored === "" ? "=" : numberText(stored);
    return cell.type === "s" ? (stored && strings[Number(stored)]) || "" : stored;
  }

  const pieces = parsePart(part, {
    open(name, attribute): void {
      content.open(name);
      if (name === "row") current = { row: Number(attribute("r") ?? current.row + 1), cells: [] };
      if (name === "f") cell.hasFormula = true;
      if (name !== "c") return;
      const address = attribute("r");
      const column = address ? columnOf(address) : current.cells.length;
      if (column < 0 || column > lastColumn) throw new Refusal("broken_workbook");
      cell = { column, type: attribute("t") ?? "n", hasFormula: false };
    },
    text: (text) => content.add(text),
    close(name): void {
      content.close(name);
      if (name === "row") finished.push(current);
      if (name !== "c") return;
      while (current.cells.length < cell.column) current.cells.push("");
      current.cells[cell.column] = cellValue();
    },
  });
  for await (const _ of pieces) yield* finished.splice(0);
}
