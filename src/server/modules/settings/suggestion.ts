import { editDistance } from "~/domain/text/edit-distance";

/** The choice nearest to a mistyped word, if any comes close. */
function nearestChoice(typed: string, choices: Iterable<string>): string | undefined {
  const [nearest] = [...choices]
    // A word of three times the length is never close, and comparing it would take long.
    .filter((choice) => typed.length < 3 * choice.length)
    .map((choice) => ({ choice, edits: editDistance(typed.toLowerCase(), choice.toLowerCase()) }))
    .filter(({ choice, edits }) => edits <= Math.max(typed.length, choice.length) * 0.6)
    .sort((one, other) => one.edits - other.edits);
  return nearest?.choice;
}

/** A sentence that names the nearest choice; empty when none comes close. */
export function suggestion(typed: string, choices: Iterable<string>): string {
  const nearest = nearestChoice(typed, choices);
  return nearest ? ` Did you mean "${nearest}"?` : "";
}
