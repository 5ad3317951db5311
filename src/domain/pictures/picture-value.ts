import { type ValueSchema, written } from "~/domain/settings/values";
import { parseReference } from "./reference";

/** A reference, and never a path: the reader of the settings file has replaced its own by then. */
export const picture: ValueSchema<string> = written(
  {
    expected: "a picture",
    nl: "Kies een afbeelding uit de bibliotheek.",
    en: "Choose a picture from the library.",
  },
  (value) => (parseReference(value) ? value : null),
);
