import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { type PreparedResponse, prepareResponse } from "./prepared-response";

/** The static files by path. One that the build has not compressed is compressed on its first request. */
export type Assets = ReadonlyMap<string, () => Promise<PreparedResponse>>;

/** The build's public files: where each one is, by the path that it is served at. */
export async function listAssets(folder: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, "/")}`;
    if (entry.isFile() && !path.startsWith("/.vite/") && !path.endsWith(".br"))
      files.set(path, file);
  }
  return files;
}

/** Reads every file now, so that a new build cannot pull them from under running pages. */
export async function loadAssets(folder: string): Promise<Assets> {
  const assets = new Map<string, () => Promise<PreparedResponse>>();
  for (const [path, file] of await listAssets(folder)) {
    const body = await readFile(file);
    const brotli = await readFile(`${file}.br`).catch(() => undefined);
    const isHashed = path.startsWith("/assets/");
    const headers = {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": isHashed ? "public, max-age=31536000, immutable" : "public, max-age=3600",
    };
    let prepared: Promise<PreparedResponse> | undefined;
    assets.set(path, () => {
      prepared ??= prepareResponse({ status: 200, headers, body }, brotli);
      return prepared;
    });
  }
  return assets;
}
