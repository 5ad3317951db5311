import { readFile } from "node:fs/promises";
import type { Settings } from "~/domain/settings/schema";
import { imageProblem, imageType } from "~/server/modules/settings";
import type { HttpContext } from "~/server/platform/http/context";

/** `GET /media/:name`: one of the files under `images` in the settings, and no other. */
export async function sendImage(c: HttpContext, { images }: Settings): Promise<Response> {
  const [, path] = Object.entries(images).find(([name]) => name === c.req.param("name")) ?? [];
  const type = path && imageType(path);
  // The file may have been replaced by a far larger one since the settings were checked.
  const bytes = path && !imageProblem(path) && (await readFile(path).catch(() => undefined));
  if (!type || !bytes) return c.notFound();
  return c.body(bytes, 200, {
    "Content-Type": type,
    // The address stays the same when the file is replaced.
    "Cache-Control": "public, max-age=300",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  });
}
