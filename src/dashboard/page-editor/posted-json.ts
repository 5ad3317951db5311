import * as v from "valibot";
import type { WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isTree } from "~/domain/content/trees";
import { pageEntrySchema } from "~/domain/settings/pages";

/** A page goes this deep: sections, a section, its texts, a text. */
const maxDepth = 5;

function isWritten(value: unknown, depth = maxDepth): boolean {
  if (typeof value !== "object") return true;
  return (
    value !== null && depth > 0 && Object.values(value).every((part) => isWritten(part, depth - 1))
  );
}

const writtenValue = v.custom<WrittenValue>((value) => isWritten(value));

function json<Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output> {
  return v.pipe(v.string(), v.parseJson(), schema);
}

/** Only the shape is checked. A draft may hold mistakes, so that no typing is lost. */
export const changesField = json(
  v.array(
    v.object({
      key: v.strictTuple([v.pipe(v.string(), v.regex(/^[a-z]{1,40}$/i))]),
      from: v.optional(writtenValue),
      to: v.optional(writtenValue),
    }),
  ),
);

export const pageField = json(v.custom<WrittenTree>((value) => isTree(value) && isWritten(value)));

/** An ad with a mistake is shown as the plain page. */
export const adField = v.fallback(json(pageEntrySchema), {});
