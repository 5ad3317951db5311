import { strToU8, zipSync } from "fflate";

type Cell = string | number | { xml: string };

const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const spreadsheet = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** An .xlsx file of up to 26 columns. A cell's `xml` is all that follows its address. */
export function workbook(sheets: Record<string, Cell[][]>, properties = ""): Buffer {
  const strings = new Map<string, number>();
  function content(cell: Cell): string {
    if (typeof cell === "object") return cell.xml;
    if (typeof cell === "number") return `><v>${cell}</v>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return ` t="s"><v>${strings.get(cell)}</v>`;
  }
  const rowXml = (cells: Cell[], index: number): string =>
    `<row r="${index + 1}">${cells
      .map((cell, column) =>
        cell === ""
          ? ""
          : `<c r="${String.fromCharCode(65 + column)}${index + 1}"${content(cell)}</c>`,
      )
      .join("")}</row>`;

  const files: Record<string, string> = {};
  let [listed, related] = ["", ""];
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const path = `worksheets/sheet${index + 1}.xml`;
    files[`xl/${path}`] =
      `<worksheet xmlns="${spreadsheet}"><sheetData>${rows.map(rowXml).join("")}</sheetData></worksheet>`;
    listed += `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`;
    related += `<Relationship Id="rId${index + 1}" Type="${relations}/worksheet" Target="${path}"/>`;
  }
  const texts = [...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`);
  files["xl/sharedStrings.xml"] = `<sst xmlns="${spreadsheet}">${texts.join("")}</sst>`;
  files["xl/workbook.xml"] =
    `<workbook xmlns="${spreadsheet}" xmlns:r="${relations}"><workbookPr ${properties}/><sheets>${listed}</sheets></workbook>`;
  files["xl/_rels/workbook.xml.rels"] =
    `<Relationships>${related}<Relationship Id="strings" Type="${relations}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`;
  const entries = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 4 }));
}
