import { createHmac, hash, randomBytes } from "node:crypto";
import {
  type Account,
  type Actor,
  commandLine,
  listAccounts,
  permissionsOf,
  recordActivity,
} from "~/server/modules/accounts";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { isScope, type Scope, scopes } from "./scopes";

export const tokenLimits = { nameLength: 60, requestsPerMinute: 1200 } as const;

/** For this long, the same form again counts as a double tap, and is shown the secret too. */
const repeatMs = 60_000;

export interface Token {
  id: number;
  name: string;
  ending: string;
  scopes: Scope[];
  /** Those of its scopes that the role of its maker no longer covers. */
  withheld: Scope[];
  /** Absent for one that was made on the command line. */
  maker?: Account;
  createdAt: number;
  usedAt: number | null;
}

interface NewToken {
  name: string;
  scopes: readonly Scope[];
  maker?: Pick<Account, "id" | "name">;
  /** A secret that only a repeat of the same request has too. That then gets the same token. */
  seed?: string;
  /** Where the activity log stood when the form for it was shown. */
  logPosition?: number;
}

/** A token is random and long, so a plain hash keeps it as safe as a slow one would. */
export const hashOf = (secret: string): string => hash("sha256", secret);

export function tidyTokenName(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function withinRole(given: string, role: Account["role"] | null | undefined): Scope[] {
  const own = given.split(" ").filter(isScope);
  return role ? own.filter((scope) => permissionsOf(role).includes(scope)) : own;
}

/** The log still knows a token that has been revoked, or that was made under an earlier login. */
async function wasMade(db: Queries, actor: Actor, name: string, from: number): Promise<boolean> {
  const made = await db
    .selectFrom("activity")
    .select("id")
    .where("id", ">=", from)
    .where((entry) => entry.and({ action: "token.created", actor_id: actor.id, subject: name }))
    .executeTakeFirst();
  return made !== undefined;
}

/** Returns the secret, of which the database gets only the hash. A late repeat gets none. */
export function createToken(
  database: Database,
  token: NewToken,
  actor: Actor = commandLine,
): Promise<{ id?: number; secret?: string }> {
  const { name, maker, logPosition, seed = randomBytes(32) } = token;
  const given = scopes.filter((scope) => token.scopes.includes(scope)).join(" ");
  // The time is part of it, so that sending the form again cannot bring a revoked token back.
  const secretAt = (time: number): string =>
    `wf_${createHmac("sha256", seed).update(`${time} ${given} ${name}`).digest("hex")}`;

  return database.write(async (transaction) => {
    const now = Date.now();
    const namesakes = await transaction
      .selectFrom("api_tokens")
      .select(["id", "token_hash", "created_at"])
      .where("name", "=", name)
      .execute();
    const same = namesakes.find((row) => row.token_hash === hashOf(secretAt(row.created_at)));
    if (same && now - same.created_at >= repeatMs) return { id: same.id };
    if (same) return { id: same.id, secret: secretAt(same.created_at) };
    if (logPosition !== undefined && (await wasMade(transaction, actor, name, logPosition)))
      return {};

    const secret = secretAt(now);
    const { id } = await transaction
      .insertInto("api_tokens")
      .values({
        name,
        token_hash: hashOf(secret),
        ending: secret.slice(-4),
        scopes: given,
        account_id: maker?.id ?? null,
        created_at: now,
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    await recordActivity(transaction, actor, "token.created", { subject: name });
    return { id, secret };
  });
}

/** The newest first. */
export async function listTokens(db: Queries): Promise<Token[]> {
  const rows = await db.selectFrom("api_tokens").selectAll().orderBy("id", "desc").execute();
  const accounts = await listAccounts(db);
  return rows.map(({ id, name, ending, scopes, account_id, created_at, used_at }) => {
    const maker = accounts.find((account) => account.id === account_id);
    const [given, allowed] = [withinRole(scopes, null), withinRole(scopes, maker?.role)];
    const withheld = given.filter((scope) => !allowed.includes(scope));
    return {
      id,
      name,
      ending,
      scopes: given,
      withheld,
      maker,
      createdAt: created_at,
      usedAt: used_at,
    };
  });
}

/** It stops working at once, on every instance. */
export function revokeToken(database: Database, id: number, actor: Actor): Promise<void> {
  return database.write(async (transaction) => {
    const revoked = await transaction
      .deleteFrom("api_tokens")
      .where("id", "=", id)
      .returning("name")
      .executeTakeFirst();
    if (revoked)
      await recordActivity(transaction, actor, "token.revoked", { subject: revoked.name });
  });
}
