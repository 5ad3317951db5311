import { readFileSync } from "node:fs";
import { suggestion } from "~/server/modules/settings";
import { readEnvironment, withDotEnv } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { packagePath } from "~/server/platform/package-path";
import type { Command } from "./command";
import { driverAdvice } from "./driver-advice";

const files = import.meta.glob<Command>(["./commands/*.ts", "!**/*.test.ts"]);
const commands = new Map(
  Object.entries(files).map(([file, load]) => [file.replace(/^.*\/|\.ts$/g, ""), load]),
);

const misuseCode = 2;

async function overview(): Promise<string> {
  const lines = [...commands].map(
    async ([name, load]) => `  ${name.padEnd(18)}${(await load()).summary}`,
  );
  return [
    "Usage: wolf-funnel COMMAND\n",
    ...(await Promise.all(lines)),
    "\nwolf-funnel COMMAND --help explains a command; wolf-funnel --version prints the version.",
  ].join("\n");
}

function isArgumentError(error: unknown): error is Error {
  return error instanceof Error && "code" in error && /^ERR_PARSE_ARGS/.test(String(error.code));
}

async function runCommand(command: Command, args: string[]): Promise<number> {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(`${command.summary}\n\nUsage: ${command.usage}`);
    return 0;
  }
  try {
    return await command.run(args, readEnvironment(withDotEnv(process.env)));
  } catch (error) {
    if (isArgumentError(error)) {
      console.error(`${error.message}\n\nUsage: ${command.usage}`);
      return misuseCode;
    }
    const message = driverAdvice(error) ?? (error instanceof OperatorError && error.message);
    if (!message) throw error;
    console.error(message);
    return 1;
  }
}

/** Runs a command line and resolves to its exit code. */
export async function main([name = "--help", ...args]: string[]): Promise<number> {
  if (["--help", "-h", "help"].includes(name)) {
    console.log(await overview());
    return 0;
  }
  if (["--version", "-v"].includes(name)) {
    console.log(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version);
    return 0;
  }
  const load = commands.get(name);
  if (load) return runCommand(await load(), args);

  const kind = name.startsWith("-") ? "option" : "command";
  const hint = suggestion(name, [...commands.keys(), "--help", "--version"]);
  console.error(`Unknown ${kind} "${name}".${hint}\n\n${await overview()}`);
  return misuseCode;
}
