import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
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

const builtInPaths = new WeakMap<SiteSource, string[]>();

/** The schema for a site with these pages of the operator's, beside the built-in ones. */
export function schemaOf(source: SiteSource, ownPaths: string[] = []): typeof settingsSchema {
  const builtIn =
    builtInPaths.get(source) ??
    source.resolveSite(settingsFrom({})).allPages.map(({ path }) => path);
  builtInPaths.set(source, builtIn);
  return settingsSchemaFor([...new Set([...builtIn, ...ownPaths])]);
}

/** The shape of the settings file, for editors and for finding unknown keys. */
export function settingsJsonSchema(source: SiteSource): JsonSchema {
  return toJsonSchema(schemaOf(source), {
    // JSON Schema cannot say how a text is read as a price or a date.
    errorMode: "ignore",
    // Any key may be left with nothing after it.
    overrideSchema: ({ jsonSchema: { anyOf, ...shape } }) => {
      const types = anyOf?.map((choice) => (choice as JsonSchema).type) ?? [shape.type];
      return { ...shape, type: [...new Set([...types, "null"].flat())] } as JsonSchema;
    },
  });
}
