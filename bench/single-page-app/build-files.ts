import { resolve } from "node:path";
import tailwindcss from "@tailwindcss/vite";
import { build, type Rolldown } from "vite";
import { settingsFrom } from "~/domain/settings/schema";

/** The single-page baseline's files by path, with its empty page at each of these. */
export async function buildSinglePageApp(paths: string[]): Promise<Map<string, string | Buffer>> {
  process.env.NODE_ENV = "production";
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    root: resolve("bench/single-page-app"),
    plugins: [tailwindcss()],
    resolve: { alias: { "~": resolve("src") } },
    define: { SETTINGS: JSON.stringify(settingsFrom({})) },
    build: { write: false, rolldownOptions: { output: { codeSplitting: false } } },
  })) as Rolldown.RolldownOutput;
  const files = new Map(
    output.map((file) => [
      `/${file.fileName}`,
      Buffer.from(file.type === "chunk" ? file.code : file.source),
    ]),
  );
  for (const path of paths) files.set(path, files.get("/index.html") as Buffer<ArrayBuffer>);
  return files;
}
