// npm runs this after an install in the checkout, before packing, and for an install from git.
import { existsSync } from "node:fs";
import { ensureBuild } from "./ensure-build.js";
import { ensureDependencies } from "./ensure-dependencies.js";

const canBuild = existsSync("node_modules/vite");
const isPacking = ["pack", "publish"].includes(process.env.npm_command ?? "");

// A package without its build would be useless, but `npm ci --omit=dev` asks for no build.
if (isPacking && !canBuild) ensureDependencies();
if (isPacking || canBuild) ensureBuild();
