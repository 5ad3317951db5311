import { hash } from "node:crypto";
import { timeOrderedId } from "~/domain/visits/ids";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";
import type { IncomingLead } from "./intake-step";
import type { Person } from "./store-person";

interface Identity {
  id: string;
  isRepeat: boolean;
}

const repeatWindowMs = 60_000;

function digest(parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 32);
}

/** A hash of what was filled in. Retries are compared with stored ones, so its recipe never changes. */
export function fingerprintOf(lead: Omit<IncomingLead, "id" | "personId">): string {
  const { page, name, email, optIn, flag, challenge, extra = {} } = lead;
  // Empty fields and their order are left out, so that editing a form keeps a retry a repeat.
  const filled = Object.entries(extra).filter(([, value]) => value);
  return digest([page, name, email, optIn !== null, flag === "trap", challenge, ...filled.sort()]);
}

const findById = prepared((db, { id }: { id: string }) =>
  db.selectFrom("submissions").select("fingerprint").where("id", "=", id),
);

/** An id reused for other content leads to a second id, the same one on every retry. */
export async function identifyById(
  db: Queries,
  id: string,
  fingerprint: string,
): Promise<Identity> {
  const [known] = await findById(db, { id });
  if (!known || known.fingerprint === fingerprint) return { id, isRepeat: known !== undefined };
  // A version 8 UUID. The name-based versions would give other ids than those already stored.
  const derived = digest([id, fingerprint]).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})/,
    "$1-$2-8$3-8$4-",
  );
  return identifyById(db, derived, fingerprint);
}

const findRecent = prepared(
  (db, wanted: { personId: number; since: number; fingerprint: string }) =>
    db
      .selectFrom("submissions")
      .select("id")
      .where("person_id", "=", wanted.personId)
      .where("created_at", ">", wanted.since)
      .where("fingerprint", "=", wanted.fingerprint)
      .limit(1),
);

export async function identifyByContent(
  db: Queries,
  person: Person,
  fingerprint: string,
  at: number,
): Promise<Identity> {
  const wanted = { personId: person.id, fingerprint, since: at - repeatWindowMs };
  const [recent] = person.isNew ? [] : await findRecent(db, wanted);
  return { id: recent?.id ?? timeOrderedId(), isRepeat: recent !== undefined };
}
