import { type FormField, isFieldName, isReservedName } from "~/domain/leads/form-field";

const maxLength = 36;

/** A free name for a new field, such as `woonplaats`. Webhooks rely on it, so a later label leaves it alone. */
export function fieldNameFor(
  { type, label }: Omit<FormField, "name">,
  others: readonly FormField[],
): string {
  const words =
    label
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const derived = words
    .join("_")
    .replace(/^[\d_]+/, "")
    .slice(0, maxLength)
    .replace(/_$/, "");
  const stem = type !== "phone" && isFieldName(derived) ? derived : type;
  const isTaken = (name: string): boolean =>
    isReservedName(name) || others.some((other) => other.name === name);
  let name: string = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}_${number}`;
  return name;
}
