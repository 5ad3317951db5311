// Installs and builds whatever is missing or stale. It runs in a fresh clone, so on Node alone.
import { fileURLToPath } from "node:url";
import { ensureBuild } from "./ensure-build.js";
import { ensureChromium } from "./ensure-chromium.js";
import { ensureDependencies } from "./ensure-dependencies.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
ensureDependencies();
if (!process.argv.includes("--no-build")) ensureBuild();
if (process.argv.includes("--browser")) ensureChromium();
