import { posix } from "node:path";
import type { File } from "unzipper-esm";
import { Refusal } from "~/server/modules/spend/reading/refusal";
import type { Sheet } from "./sheet";
import { openParts, readPart } from "./workbook-parts";
import { readSharedStrings, sheetRows } from "./worksheet";

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "PK\x03\x04";
}

/** The visible sheets of an .xlsx file. They are streamed, as a whole one can take 300 MB. */
export async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  const parts = await openParts(bytes);
  if (!parts.has("xl/workbook.xml")) throw new Refusal("unknown_format");

  const worksheets = new Map<string | undefined, File>();
  let stringsPart: File | undefined;
  await readPart(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_name, attribute): void {
      const path = posix.resolve("/xl", attribute("Target") ?? "");
      const part = parts.get(path.slice(1).toLowerCase());
      const type = posix.basename(attribute("Type") ?? "");
      if (type === "sharedStrings") stringsPart = part;
      if (type === "worksheet" && part) worksheets.set(attribute("Id"), part);
    },
  });
  const strings = stringsPart ? await readSharedStrings(stringsPart) : [];

  const sheets: Sheet[] = [];
  let epoch: string | undefined;
  await readPart(parts.get("xl/workbook.xml"), {
    open(name, attribute): void {
      if (/^(1|true)$/.test(attribute("date1904") ?? "")) epoch = "1904-01-01";
      const part = worksheets.get(attribute(":id"));
      if (name !== "sheet" || !part || /hidden/i.test(attribute("state") ?? "")) return;
      const rows: Sheet["rows"] = () => sheetRows(part, strings);
      sheets.push({ name: attribute("name") ?? "", isDelimited: false, epoch, rows });
    },
  });
  return sheets;
}
