import { isUtf8 } from "node:buffer";
import { spendLimits } from "~/domain/reports/spend";
import { Refusal } from "./refusal";

export function fileText(bytes: Uint8Array): string {
  if (bytes.length > spendLimits.fileBytes) throw new Refusal("too_large");
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose the euro sign.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  if (text.startsWith("PK\x03\x04") || text.includes("\0")) throw new Refusal("not_csv");
  if (text.trim() === "") throw new Refusal("empty");
  return text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
