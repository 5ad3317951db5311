import type { Key, WrittenTree } from "~/domain/content/documents";
import { type PictureEntry, thumbnailAddress } from "~/domain/pictures/picture";
import { picturesIn } from "~/domain/pictures/picture-keys";
import { isUpload, parseReference } from "~/domain/pictures/reference";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import type { Queries, Stored } from "~/server/platform/database/tables";

export function entryOf({ reference, name }: Stored<"pictures">): PictureEntry {
  const { width = 0, height = 0 } = parseReference(reference)?.size ?? {};
  return { reference, name, width, height, thumbnail: thumbnailAddress(reference) };
}

/** The uploads, newest first. */
export async function listPictures(db: Queries): Promise<PictureEntry[]> {
  const query = db.selectFrom("pictures").selectAll().orderBy("uploaded_at", "desc");
  return (await query.orderBy("hash").execute()).map(entryOf);
}

const deleted = {
  nl: "Deze afbeelding is verwijderd. Kies een andere, of upload het bestand opnieuw.",
  en: "This picture has been deleted. Choose another, or upload it again.",
};

/** The uploads in a document that are gone, as when one was deleted while a form stood open. */
export async function missingPictures(
  db: Queries,
  body: WrittenTree,
  place: Key,
): Promise<SettingsMistake[]> {
  const uploads = picturesIn(body).filter(({ value }) => isUpload(value));
  if (uploads.length === 0) return [];
  const stored = new Set((await listPictures(db)).map(({ reference }) => reference));
  const missing = uploads.filter(({ value }) => !stored.has(value));
  return missing.map(({ key }) => ({ key: [...place, ...key], problem: deleted }));
}
