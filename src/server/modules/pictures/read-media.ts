import type { BrandColors } from "~/domain/brand/colors";
import type { Queries } from "~/server/platform/database/tables";
import { drawBrandFile } from "./draw-brand-files";
import { mediaCache } from "./media-cache";
import { readRendition } from "./read-rendition";

/** The address of a rendition, or of our own icon or link preview in a brand's colours. */
export const mediaAddress: RegExp =
  /\/media\/(?:([0-9a-f]{20})\/(\w{1,5}\.\w{3,4})|brand\/([a-z]+)-[0-9a-f]{18}(\.\w{3}))/;

/** The file at such an address. Without a database there are no uploads. */
export async function readMedia(
  address: string,
  db: Queries | undefined,
  colors: BrandColors,
): Promise<Uint8Array | undefined> {
  const [matched, hash, rendition, drawing, extension] = mediaAddress.exec(address) ?? [];
  if (matched !== address) return undefined;
  if (hash && rendition) {
    return mediaCache.get(`${hash}/${rendition}`, () => readRendition(db, hash, rendition));
  }
  // Always in the present colours: an address can then not order work of its own choosing.
  const name = `${drawing}${extension}`;
  return mediaCache.get(`${Object.values(colors)}/${name}`, () => drawBrandFile(name, colors));
}
