import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { type SiteSource, schemaOf } from "./site-source";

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
