// Node 20 cannot run TypeScript itself, so Vite does. The file finds its arguments from argv[3] on.
import { resolve } from "node:path";
import { runnerImport } from "vite";

await runnerImport(resolve(process.argv[2] ?? ""), { resolve: { alias: { "~": resolve("src") } } });
