#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";

// On a machine with memory to spare, V8 lets the heap grow to four times what is in use.
setFlagsFromString("--heap-growing-percent=30");
// React picks its build as it loads, so this comes before the application is imported.
process.env.NODE_ENV = "production";

const { main } = await import("../build/cli/main.js");
process.exitCode = await main(process.argv.slice(2));
