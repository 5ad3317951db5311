import { challengeFlows } from "~/domain/delivery/flows";
import { emailKey } from "~/domain/leads/fields/email";
import { priorities } from "~/server/modules/delivery";
import type { Queries } from "~/server/platform/database/tables";
import { mayContain, type Subject } from "./subject";

type Fields = Record<string, unknown>;

function blanked(fields: Fields, key: string): Fields {
  const isTheirs = (name: string): boolean => emailKey(String(fields[name] ?? "")) === key;
  const friends = [1, 2].filter((n) => isTheirs(`friend${n}Email`));
  const names = friends.flatMap((n) => [`friend${n}Name`, `friend${n}Email`]);
  return { ...fields, ...Object.fromEntries(names.map((name) => [name, null])) };
}

/** A webhook body without this address as a friend, or as the one that paid. */
export function withoutAddress(payload: string, key: string): string {
  const body = JSON.parse(payload);
  if (body.form_data) body.form_data = blanked(body.form_data, key);
  if (body.question_id === "challenge_form") {
    body.answer = JSON.stringify(blanked(JSON.parse(body.answer), key));
  }
  const isAboutPayer = body.flow === "purchase" || body.flow === "subscription";
  if (isAboutPayer && emailKey(body.email ?? "") === key) body.email = null;
  return JSON.stringify(body);
}

/** The outbox rows of others, or of nobody, that name the address. It reads the whole outbox. */
export async function findMentions(db: Queries, { key, personId }: Subject): Promise<number[]> {
  const rows = await db
    .selectFrom("outbox")
    .select(["id", "person_id", "payload"])
    .where("priority", "=", priorities.lead)
    .where("flow", "in", [...challengeFlows, "purchase", "subscription"])
    .where(mayContain("payload", key))
    .execute();
  return rows
    .filter((row) => personId === null || row.person_id !== personId)
    .filter(({ payload }) => withoutAddress(payload, key) !== payload)
    .map(({ id }) => id);
}
