import { dirname } from "node:path";
import type { Key, WrittenTree } from "~/domain/content/documents";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import { type LocatedPictures, locatePictures } from "~/server/modules/pictures";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";
import type { SiteSource } from "./site-source";
import { readWritten, type WrittenSettings } from "./written-settings";
import { type Mistake, parseYaml } from "./yaml-syntax";

/** The file as it reads on its own. Whether its values fit shows beside what is published. */
export interface SettingsFile extends WrittenSettings {
  path: string;
  /** The values with a reference in place of each picture's path. */
  located: LocatedPictures;
}

export function settingsPath(environment: Pick<Environment, "settingsFile">): string {
  return environment.settingsFile ?? "funnel.yaml";
}

const maxListed = 50;

export function listMistakes(path: string, mistakes: readonly Mistake[]): string {
  const lines = mistakes
    .toSorted((one, other) => one.line - other.line)
    .slice(0, maxListed)
    .map(({ line, key, problem }) => `${path}, line ${line}${key ? `, ${key}` : ""}: ${problem}`);
  const more = mistakes.length - lines.length;
  return [...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}

/** Mistakes in what the file says, which nothing but another save or a publish can mend. */
export class WritingError extends OperatorError {
  constructor(
    message: string,
    /** Those that the dashboard can word too. */
    readonly mistakes: readonly SettingsMistake[] = [],
  ) {
    super(message);
  }
}

/** The line of a key, or of the nearest group around it that is written. */
export function lineOf({ lines }: WrittenSettings, key: Key): number {
  const found = key.map((_, at) => lines.get(key.slice(0, at + 1).join(".")));
  return found.findLast((line) => line !== undefined) ?? 1;
}

/** Null when there is no file, which is fine unless `FUNNEL_CONFIG` names it. */
export function readSettingsFile(environment: Pick<Environment, "settingsFile">): string | null {
  const path = settingsPath(environment);
  const content = readTextFile(path);
  if (content === null && environment.settingsFile) {
    throw new OperatorError(`FUNNEL_CONFIG names ${path}, but there is no such file.`);
  }
  return content;
}

/** Looks at the picture files as they are now. Throws an `OperatorError` for one that will not do. */
export function withPictures(file: Omit<SettingsFile, "located">): SettingsFile {
  const located = locatePictures(file.values, dirname(file.path));
  const mistakes = located.mistakes.map(({ key, problem }) => ({
    line: lineOf(file, key.split(".")),
    key,
    problem,
  }));
  if (mistakes.length > 0) {
    throw new OperatorError(listMistakes(file.path, [...file.mistakes, ...mistakes]));
  }
  return { ...file, located };
}

/** Throws a `WritingError` for what is not YAML. */
export function parseSettingsFile(path: string, content: string, source: SiteSource): SettingsFile {
  const yaml = parseYaml(content);
  if (yaml.mistakes.length > 0) throw new WritingError(listMistakes(path, yaml.mistakes));
  return withPictures({ path, ...readWritten(yaml, source) });
}

/** Stands in for the file where the settings are given in code, as in the demo. */
export function settingsFileOf(values: WrittenTree): SettingsFile {
  return withPictures({ path: "funnel.yaml", values, lines: new Map(), mistakes: [] });
}
