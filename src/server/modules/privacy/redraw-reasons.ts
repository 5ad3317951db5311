import { emailKey } from "~/domain/leads/fields/email";
import type { Queries } from "~/server/platform/database/tables";
import type { Subject } from "./subject";

const word = /[\p{L}\p{M}]+/gu;
const address = /[\p{L}\p{N}][^\s@<>()[\]",;:]*@[\p{L}\p{M}\p{N}.-]*[\p{L}\p{M}\p{N}]/gu;

/** Parts of a surname that are ordinary words too, and name nobody by themselves. */
const particles = new Set("van de der den het ten ter te in op von la le du of the".split(" "));

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function wordsOf(text: string): string[] {
  return folded(text).match(word) ?? [];
}

/** In a round that they took no part in, one word of their name may well be someone else's. */
function withoutName(reason: string, name: string, isTheirRound: boolean): string {
  const parts = wordsOf(name);
  const isInFull = ` ${wordsOf(reason).join(" ")} `.includes(` ${parts.join(" ")} `);
  if (!isTheirRound && !(isInFull && parts.length > 1)) return reason;
  const telling = parts.filter((part) => part.length > 1 && !particles.has(part));
  const isTheirs = (found: string): boolean =>
    telling.some((part) => [part, `${part}s`].includes(folded(found)));
  return reason.replace(word, (found) => (isTheirs(found) ? "…" : found));
}

/** The reason for a redraw tends to name the earlier winner. Call it before their rows are deleted. */
export async function removeFromReasons(db: Queries, { key, personId }: Subject): Promise<void> {
  const redraws = await db
    .selectFrom("draws")
    .select(["round", "number", "reason"])
    .where("reason", "!=", "")
    .execute();
  if (redraws.length === 0) return;
  const names = await db
    .selectFrom("submissions")
    .select("name")
    .where("person_id", "=", personId ?? 0)
    .union(db.selectFrom("invitations").select("name").where("email_key", "=", key))
    .execute();
  const entries = await db
    .selectFrom("challenge_entries")
    .select("round")
    .where("person_id", "=", personId ?? 0)
    .execute();

  for (const { round, number, reason } of redraws) {
    const isTheirRound = entries.some((entry) => entry.round === round);
    const cleared = names.reduce(
      (text, { name }) => withoutName(text, name, isTheirRound),
      reason.replace(address, (found) => (emailKey(found) === key ? "…" : found)),
    );
    if (cleared === reason) continue;
    await db
      .updateTable("draws")
      .set({ reason: cleared.replace(/…(?:[ -]…)+/g, "…") })
      .where((row) => row.and({ round, number }))
      .execute();
  }
}
