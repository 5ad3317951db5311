import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { OperatorError } from "./operator-error";

const utf16Marks: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

const maxBytes = 1_000_000;

function readBytes(file: string): Buffer | null {
  try {
    if (statSync(file).size <= maxBytes) return readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return null;
    throw new OperatorError(`${file} cannot be read (${message}).`);
  }
  throw new OperatorError(`${file} is over the limit of 1 MB. Remove what does not belong in it.`);
}

/** A file that an operator edits by hand, with `\n` line ends; null when there is none. */
export function readTextFile(file: string): string | null {
  const bytes = readBytes(file);
  if (!bytes) return null;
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
