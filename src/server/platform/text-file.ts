import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { OperatorError } from "./operator-error";

const utf16Marks: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** A file that an operator edits by hand, with `\n` line ends; null when there is none. */
export function readTextFile(file: string): string | null {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return null;
    throw new OperatorError(`${file} cannot be read (${message}).`);
  }
  const utf16 = utf16Marks[bytes.toString("hex", 0, 2)];
  const text = new TextDecoder(utf16).decode(bytes).replace(/\r\n?/g, "\n");
  if (text.includes("\0") || !(utf16 || isUtf8(bytes))) {
    const line = text.split("\n").findIndex((each) => /[\0\uFFFD]/.test(each)) + 1;
    throw new OperatorError(
      `${file}, line ${line}: this is not UTF-8 text. Choose "Save as" in your editor, with the encoding UTF-8.`,
    );
  }
  return text;
}
