import {
  type Settings,
  settingsFrom,
  type settingsSchema,
  settingsSchemaFor,
} from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";

/** What the settings file is read against. The commands hand it in: the server never imports it. */
export interface SiteSource {
  /** The built-in texts by key. */
  texts: ReadonlyMap<string, string>;
  resolveSite(settings: Settings): Site;
}

export function schemaOf({ resolveSite }: SiteSource): typeof settingsSchema {
  return settingsSchemaFor(resolveSite(settingsFrom({})).allPages.map(({ path }) => path));
}
