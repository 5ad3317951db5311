import type { PictureEntry } from "~/domain/pictures/picture";
import { formatReference, type PictureReference } from "~/domain/pictures/reference";
import { maxPictureBytes, maxPictures, type PictureRefusal } from "~/domain/pictures/refusals";
import { renditionsOf } from "~/domain/pictures/renditions";
import type { Database } from "~/server/platform/database/database";
import { lock } from "~/server/platform/database/locks";
import { createQueue } from "~/server/platform/queue";
import { hashUpload } from "./content-hash";
import { ConversionStopped, convert, render } from "./convert";
import { judgePicture } from "./judge-picture";
import { entryOf, listPictures } from "./library";

export type AddedPicture = { picture: PictureEntry } | { refusal: PictureRefusal };

/** One at a time, which bounds the memory that conversions take. */
const uploads = createQueue();
/** Each holds its file in memory while it waits. */
const maxWaiting = 3;

/** A picture that is uploaded again comes to the top of the library. */
async function findAgain(database: Database, hash: string): Promise<PictureEntry | undefined> {
  const row = await database.write((db) =>
    db
      .updateTable("pictures")
      .set({ uploaded_at: Date.now() })
      .where("hash", "=", hash)
      .returningAll()
      .executeTakeFirst(),
  );
  return row && entryOf(row);
}

async function add(database: Database, name: string, bytes: Buffer): Promise<AddedPicture> {
  const hash = await hashUpload(bytes);
  const known = await findAgain(database, hash);
  if (known) return { picture: known };
  if ((await listPictures(database.read)).length >= maxPictures) return { refusal: "full" };

  const judged = judgePicture(bytes, await convert("inspect", bytes, null));
  if (typeof judged === "string") return { refusal: judged };
  const picture: PictureReference = { origin: "upload", hash, ...judged };
  const renditions = renditionsOf(picture);
  const files = await render(bytes, picture, renditions);
  if (!files) return { refusal: "broken" };

  const row = { hash, reference: formatReference(picture), name, uploaded_at: Date.now() };
  const parts = files.map((content, at) => ({ hash, name: renditions[at]?.name ?? "", content }));
  return database.write(async (db) => {
    // Another instance may have been given this file meanwhile, or one that took the last place.
    await lock(db, "content");
    const stored = await listPictures(db);
    const same = stored.find(({ reference }) => reference === row.reference);
    if (same) return { picture: same };
    if (stored.length >= maxPictures) return { refusal: "full" };
    await db.insertInto("pictures").values(row).execute();
    await db.insertInto("picture_renditions").values(parts).execute();
    return { picture: entryOf(row) };
  });
}

/** Stores the renditions of an upload. The file itself is not kept, and so neither is its metadata. */
export async function addPicture(
  database: Database,
  { name, bytes }: { name: string; bytes: Buffer },
): Promise<AddedPicture> {
  if (bytes.length === 0) return { refusal: name ? "empty" : "noFile" };
  if (bytes.length > maxPictureBytes) return { refusal: "tooLarge" };
  if (uploads.length() >= maxWaiting) return { refusal: "busy" };
  const shortName = [...name.normalize().trim()].slice(0, 120).join("");
  try {
    return await uploads.run(() => add(database, shortName, bytes));
  } catch (error) {
    if (error instanceof ConversionStopped) return { refusal: "tooComplex" };
    throw error;
  }
}
