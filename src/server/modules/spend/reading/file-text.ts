import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { spendLimits } from "~/domain/reports/spend";
import { Refusal } from "./refusal";

/** The encodings that ad managers and Excel write. The file's only accent may be in its last row. */
const detection = {
  includeEncodings: ["utf-8", "utf-16", "cp1252"],
  maxBytes: spendLimits.fileBytes,
};

export function fileText(bytes: Uint8Array): string {
  if (bytes.length > spendLimits.fileBytes) throw new Refusal("too_large");
  // A control character pasted into a name would make the detector call a short file binary.
  const printable = bytes.map((byte) => (byte === 0 ? 0 : Math.max(byte, 0x20)));
  const { encoding } = chardet.detect(printable, detection);
  if (!encoding) throw new Refusal("not_csv");
  const text = iconv.decode(bytes, encoding);
  if (text.startsWith("PK\x03\x04") || text.includes("\0")) throw new Refusal("not_csv");
  if (text.trim() === "") throw new Refusal("empty");
  return text;
}
