import { dirname, resolve } from "node:path";
import * as v from "valibot";
import type { Settings } from "~/domain/settings/schema";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import { imageProblem } from "./images";
import { type SiteSource, schemaOf } from "./site-source";
import { readWritten } from "./written-settings";
import { type Mistake, parseYaml } from "./yaml-syntax";

export function settingsPath(environment: Pick<Environment, "settingsFile">): string {
  return environment.settingsFile ?? "funnel.yaml";
}

function mistakeFrom(issue: v.BaseIssue<unknown>, lines: Map<string, number>): Mistake {
  const key = v.getDotPath(issue) ?? "";
  const line = lines.get(key) ?? lines.get(key.replace(/\.[^.]*$/, "")) ?? 1;
  if (issue.input === undefined) return { line, key, problem: "this key is needed here." };
  const found = JSON.stringify(String(issue.input).slice(0, 60));
  return { line, key, problem: `expected ${issue.message}, but found ${found}.` };
}

/** A mistake in what is written, which nothing but another save can mend. */
export class WritingError extends OperatorError {}

const maxListed = 50;
/** In a larger file the check stops at the first wrong value: all of them might not fit in memory. */
const maxKeysFullyChecked = 5000;

function report(file: string, mistakes: Mistake[]): string {
  const lines = mistakes
    .toSorted((one, other) => one.line - other.line)
    .slice(0, maxListed)
    .map(({ line, key, problem }) => `${file}, line ${line}${key ? `, ${key}` : ""}: ${problem}`);
  const more = mistakes.length - lines.length;
  return [...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}

/** An image's path is written from the settings file's own folder. */
function locateImages(
  { images }: Settings,
  file: string,
  lines: Map<string, number>,
): Settings["images"] {
  const located = Object.entries(images).flatMap(([name, path]) =>
    path ? [[name, resolve(dirname(file), path)] as const] : [],
  );
  const mistakes = located.flatMap(([name, path]) => {
    const [key, problem] = [`images.${name}`, imageProblem(path)];
    return problem ? [{ line: lines.get(key) ?? 1, key, problem: `${problem}.` }] : [];
  });
  if (mistakes.length > 0) throw new OperatorError(report(file, mistakes));
  return Object.fromEntries(located);
}

/** Null when there is no file, which is fine unless `FUNNEL_CONFIG` names it. */
export function readSettingsFile(environment: Pick<Environment, "settingsFile">): string | null {
  const file = settingsPath(environment);
  const content = readTextFile(file);
  if (content === null && environment.settingsFile) {
    throw new OperatorError(`FUNNEL_CONFIG names ${file}, but there is no such file.`);
  }
  return content;
}

interface ParsedSettings {
  settings: Settings;
  /** Whether the file names a mode, or only gets the default. */
  namesMode: boolean;
}

/** Throws an `OperatorError` that lists the mistakes in the file's content. */
export function parseSettings(file: string, content: string, source: SiteSource): ParsedSettings {
  const yaml = parseYaml(content);
  if (yaml.mistakes.length > 0) throw new WritingError(report(file, yaml.mistakes));

  const { values, lines, mistakes } = readWritten(yaml, source);
  const result = v.safeParse(schemaOf(source), values, {
    abortEarly: lines.size > maxKeysFullyChecked,
  });
  if (result.success && mistakes.length === 0) {
    const images = locateImages(result.output, file, lines);
    return { settings: { ...result.output, images }, namesMode: "mode" in values };
  }

  const reported = new Set(mistakes.map(({ key }) => key));
  const wrongValues = (result.issues ?? [])
    .map((issue) => mistakeFrom(issue, lines))
    .filter(({ key }) => !reported.has(key));
  throw new WritingError(report(file, [...mistakes, ...wrongValues]));
}

export function loadSettings(
  environment: Pick<Environment, "settingsFile">,
  source: SiteSource,
): Settings {
  const content = readSettingsFile(environment) ?? "";
  return parseSettings(settingsPath(environment), content, source).settings;
}
