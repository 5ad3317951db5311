import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const folder = "build/client/assets";

// The stylesheets are inlined by the server, so it is the server's build that finds the fonts.
const fonts = "build/server/assets";
for (const name of readdirSync(fonts).filter((file) => file.endsWith(".woff2")))
  renameSync(join(fonts, name), join(folder, name));

// Done now, because brotli needs about a second: too long for the first visitor after a restart.
for (const name of readdirSync(folder).filter((file) => file.endsWith(".js"))) {
  const file = join(folder, name);
  writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
}
