import { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { crc32 } from "node:zlib";
import { Parser } from "saxen";
import { type File, Open } from "unzipper-esm";
import { spendLimits } from "~/domain/reports/spend";
import { Refusal } from "~/server/modules/spend/reading/refusal";
import { longestRow } from "./sheet";

/** Below this, a small workbook of repeated rows may pack as well as it likes. */
const harmlessBytes = 10_000_000;
const pieceBytes = 16_384;

/** A name such as `:id` finds the attribute under any prefix. */
type Attributes = (name: string) => string | undefined;

/** Names of elements come without their prefix, which writers choose freely. */
export interface XmlHandlers {
  open?(name: string, attribute: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The files in a workbook by their path, once their stated sizes have been checked. */
export async function openParts(bytes: Buffer): Promise<Map<string, File>> {
  // Given the whole buffer, the unzipper would copy it.
  function* pieces(start: number, length?: number): Generator<Buffer> {
    const range = bytes.subarray(start, length ? start + length : undefined);
    for (let at = 0; at < range.length; at += pieceBytes) yield range.subarray(at, at + pieceBytes);
  }
  const { files } = await Open.custom({
    size: async () => bytes.length,
    stream: (start, length) => Readable.from(pieces(start, length)),
  }).catch(() => {
    throw new Refusal("broken_workbook");
  });
  const unpacked = files.reduce((sum, file) => sum + file.uncompressedSize, 0);
  const plausible = Math.max(bytes.length * spendLimits.unpackedRatio, harmlessBytes);
  if (unpacked > Math.min(plausible, spendLimits.unpackedBytes))
    throw new Refusal("unpacks_too_large");
  return new Map(files.map((file) => [file.path.toLowerCase(), file]));
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Parses a part while it unpacks, and pauses after each piece so that the caller can keep up. */
export async function* parsePart(part: File, handlers: XmlHandlers): AsyncGenerator<void> {
  let [unpacked, sinceTag, checksum] = [0, 0, 0];
  const decoder = new StringDecoder();
  const parser = new Parser()
    .on("openTag", (name, attributes, decode) => {
      sinceTag = 0;
      handlers.open?.(unprefixed(name), (wanted) => {
        const all = attributes();
        const key = wanted.startsWith(":")
          ? Object.keys(all).find((one) => one.endsWith(wanted))
          : wanted;
        const value = all[key ?? ""];
        return value && decode(value);
      });
    })
    .on("text", (text, decode) => handlers.text?.(decode(text)))
    .on("closeTag", (name) => handlers.close?.(unprefixed(name)));
  try {
    for await (const piece of part.stream()) {
      unpacked += piece.length;
      sinceTag += piece.length;
      // The stated size is only a claim.
      if (unpacked > part.uncompressedSize || sinceTag > longestRow)
        throw new Refusal("unpacks_too_large");
      checksum = crc32(piece, checksum);
      parser.write(decoder.write(piece));
      yield;
    }
    if (checksum !== part.crc32) throw new Refusal("broken_workbook");
    parser.end();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("broken_workbook");
  }
}

export async function readPart(part: File | undefined, handlers: XmlHandlers): Promise<void> {
  if (!part) throw new Refusal("broken_workbook");
  for await (const _ of parsePart(part, handlers));
}
