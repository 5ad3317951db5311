import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import template from "~/cli/funnel-template.yaml?raw";
import { siteSource } from "~/cli/site-source";
import { settingsJsonSchema, settingsPath } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "Write a commented funnel.yaml, with a JSON Schema for editors";
export const usage: string = "wolf-funnel init [--force]";

function write(file: string, content: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (error) {
    throw new OperatorError(`${file} cannot be written (${(error as Error).message}).`);
  }
}

export async function run(args: string[], environment: Environment): Promise<number> {
  const { values } = parseArgs({ args, options: { force: { type: "boolean" } } });
  const file = settingsPath(environment);
  const schemaFile = join(dirname(file), "funnel.schema.json");

  write(schemaFile, `${JSON.stringify(settingsJsonSchema(siteSource), null, 2)}\n`);
  if (existsSync(file) && !values.force) {
    throw new OperatorError(
      `${file} already exists and was left as it is; ${schemaFile} is up to date. To start over, add --force.`,
    );
  }
  write(file, template);
  console.log(`Wrote ${file} and ${schemaFile}. Open ${file} in a text editor to make it yours.`);
  console.log('"wolf-funnel check" tells you what is still needed to go live.');
  return 0;
}
