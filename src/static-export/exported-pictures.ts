import { parseReference } from "~/domain/pictures/reference";
import type { Images } from "~/domain/settings/images";
import type { Settings } from "~/domain/settings/schema";
import { mediaAddress, readImageFile, readMedia } from "~/server/modules/pictures";
import { withExistingDatabase } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import type { Files } from "./write-folder";

/** A file host sends no policy with an SVG. Inside an `image`, it can run and load nothing. */
function sandboxed(svg: Buffer, reference: string): string {
  const size = parseReference(reference)?.size;
  const box = size ? ` viewBox="0 0 ${size.width} ${size.height}"` : "";
  const image = `<image width="100%" height="100%" href="data:image/svg+xml;base64,${svg.toString("base64")}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg"${box}>${image}</svg>`;
}

/** The files that `images` names, and the address that each gets. */
export async function exportedImages(images: Images): Promise<{ files: Files; addresses: Images }> {
  const files: Files = new Map();
  const addresses: Record<string, string> = {};
  for (const [name, reference] of Object.entries(images)) {
    const file = reference && (await readImageFile(reference));
    if (!file) continue;
    // A file host tells an image's type by its extension.
    const path = `media/${name}${file.extension}`;
    addresses[name] = `/${path}`;
    files.set(path, file.extension === ".svg" ? sandboxed(file.bytes, reference) : file.bytes);
  }
  return { files, addresses };
}

/** Every picture that these pages name. It opens the database only where there are uploads. */
export function exportedPictures(
  pages: Iterable<string>,
  settings: Settings,
  environment: Environment,
): Promise<Files> {
  const anywhere = new RegExp(mediaAddress, "g");
  const addresses = new Set([...pages].flatMap((html) => html.match(anywhere) ?? []));

  async function read(db?: Queries): Promise<Files> {
    const files: Files = new Map();
    for (const address of addresses) {
      const bytes = await readMedia(address, db, settings.brand.colors);
      if (!bytes)
        throw new OperatorError(`A page shows ${address}, but that picture is gone or damaged.`);
      files.set(address.slice(1), Buffer.from(bytes));
    }
    return files;
  }

  return JSON.stringify(settings).includes('"upload:')
    ? withExistingDatabase(environment, (database) => read(database.read))
    : read();
}
