import type { Actor } from "~/domain/team/activity";
import type { Role } from "~/domain/team/roles";
import type { Queries, Stored } from "~/server/platform/database/tables";

/**
 * The account of the generated password and of `ADMIN_PASSWORD`. It cannot be removed or demoted,
 * so there is always an owner, whatever two others do at once.
 */
export const mainAccountId = "main";

export interface Account {
  id: string;
  /** This and the address are missing until the main account fills them in. */
  name: string;
  email: string | null;
  role: Role;
  language: Stored<"accounts">["language"];
  isMain: boolean;
  /** False while an invitation has not been accepted. */
  hasJoined: boolean;
  hasAuthenticator: boolean;
  signedInAt: number | null;
}

export function accountFrom(row: Stored<"accounts">): Account {
  const { id, name, email, role, language } = row;
  const isMain = id === mainAccountId;
  return {
    ...{ id, name, email, role, language, isMain },
    hasJoined: isMain || row.password_hash !== null,
    hasAuthenticator: row.authenticator_secret !== null,
    signedInAt: row.signed_in_at,
  };
}

export async function findAccount(db: Queries, id: string): Promise<Account | undefined> {
  const row = await db.selectFrom("accounts").selectAll().where("id", "=", id).executeTakeFirst();
  return row && accountFrom(row);
}

/**
 * The account as it is now, which nobody else can change until the transaction ends. Whatever
 * changes its password, logins, links or codes takes this first.
 */
export function lockAccount(
  transaction: Queries,
  id: string,
): Promise<Stored<"accounts"> | undefined> {
  const account = transaction.selectFrom("accounts").selectAll().where("id", "=", id);
  return account.forNoKeyUpdate().executeTakeFirst();
}

/** The main account comes first. */
export async function listAccounts(db: Queries): Promise<Account[]> {
  const rows = await db.selectFrom("accounts").selectAll().orderBy("created_at").execute();
  return rows.map(accountFrom);
}

export function actorOf({ id, name }: Pick<Account, "id" | "name">): Actor {
  return { kind: "account", id, name };
}
