import { readFile } from "node:fs/promises";
import { renditionsOf } from "~/domain/pictures/renditions";
import type { Queries } from "~/server/platform/database/tables";
import { createQueue, type Queue } from "~/server/platform/queue";
import { hashFile } from "./content-hash";
import { render } from "./convert";
import { findFile } from "./picture-files";

/** The conversions that a visitor waits for. They never stand behind an upload. */
export const onDemand: Queue = createQueue();

/** An upload's rendition is stored, and that of a file is made now. */
export async function readRendition(
  db: Queries | undefined,
  hash: string,
  name: string,
): Promise<Uint8Array | undefined> {
  const file = findFile(hash);
  if (!file) {
    const query = db?.selectFrom("picture_renditions").select("content");
    return (await query?.where("hash", "=", hash).where("name", "=", name).executeTakeFirst())
      ?.content;
  }
  const rendition = renditionsOf(file.picture).find((one) => one.name === name);
  if (!rendition) return undefined;
  return onDemand.run(async () => {
    const bytes = await readFile(file.path).catch(() => undefined);
    // A file that has just been replaced must not be cached for ever under its old address.
    if (!bytes || hashFile(bytes) !== hash) return undefined;
    return (await render(bytes, file.picture, [rendition]))?.[0];
  });
}
