import type { Environment } from "~/server/platform/environment";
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
