import type { WrittenTree } from "~/domain/content/documents";
import type { Settings } from "~/domain/settings/schema";
import type { Environment } from "~/server/platform/environment";
import { composeSite } from "./compose-site";
import {
  parseSettingsFile,
  readSettingsFile,
  type SettingsFile,
  settingsPath,
} from "./settings-file";
import type { SiteSource } from "./site-source";

export function loadSettingsFile(
  environment: Pick<Environment, "settingsFile">,
  source: SiteSource,
): SettingsFile {
  return parseSettingsFile(settingsPath(environment), readSettingsFile(environment) ?? "", source);
}

/** Throws an `OperatorError` that lists the mistakes in the file. */
export function loadSettings(
  environment: Pick<Environment, "settingsFile" | "variables">,
  source: SiteSource,
  published: WrittenTree = {},
): Settings {
  const file = loadSettingsFile(environment, source);
  return composeSite({ file, published }, source, environment.variables).site.settings;
}
