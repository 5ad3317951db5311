import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { settingsSchema } from "~/domain/settings/schema";

/** The shape of the settings file, for editors and for finding unknown keys. */
export const settingsJsonSchema: JsonSchema = toJsonSchema(settingsSchema, {
  // JSON Schema cannot say how a text is read as a price or a date.
  errorMode: "ignore",
  // Any key may be left with nothing after it.
  overrideSchema: ({ jsonSchema: { anyOf, ...shape } }) => {
    const types = anyOf?.map((choice) => (choice as JsonSchema).type) ?? [shape.type];
    return { ...shape, type: [...new Set([...types, "null"].flat())] } as JsonSchema;
  },
});
