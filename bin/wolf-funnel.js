#!/usr/bin/env node
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

// On a machine with memory to spare, V8 lets the heap grow to four times what is in use.
setFlagsFromString("--heap-growing-percent=30");
// React picks its build as it loads, so this comes before the application is imported.
process.env.NODE_ENV = "production";

if (!existsSync(new URL("../build/server/main.js", import.meta.url))) {
  console.error(
    'wolf-funnel is not built. In a checkout, run "npm ci". From git, install it again without --ignore-scripts.',
  );
  process.exit(1);
}

const { main } = await import("../build/server/main.js");
process.exitCode = await main(process.argv.slice(2));
