import { hash } from "node:crypto";
import { timeOrderedId } from "~/domain/visits/ids";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";

export interface Identity {
  id: string;
  isRepeat: boolean;
}

const repeatWindowMs = 60_000;

export function digest(parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 32);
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
  personId: number,
  fingerprint: string,
  at: number,
): Promise<Identity> {
  const [recent] = await findRecent(db, { personId, fingerprint, since: at - repeatWindowMs });
  return { id: recent?.id ?? timeOrderedId(), isRepeat: recent !== undefined };
}
