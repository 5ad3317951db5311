import { hash, randomBytes } from "node:crypto";
import { emailKey } from "~/domain/leads/fields/email";
import { sweep } from "~/server/platform/database/sweep";
import type { Queries } from "~/server/platform/database/tables";
import { type Account, accountFrom, actorOf, lockAccount } from "./accounts";
import { recordActivity } from "./activity";
import { replacePassword } from "./password";

const hourMs = 60 * 60 * 1000;
/** A link that is passed on by hand needs longer than one that someone is waiting for. */
const lifeMs = { invitation: 7 * 24 * hourMs, byOwner: 24 * hourMs, askedFor: hourMs };
/** A stranger who keeps asking can then cause three mails an hour, and cannot spoil an open link. */
const maxAskedFor = 3;

/** An invitation, or a link to choose a new password. */
export interface AccountLink {
  account: Account;
  /** Goes into the address. Only its hash is stored. */
  secret: string;
  expiresAt: number;
}

const hashOf = (secret: string): string => hash("sha256", secret);

async function addLink(
  transaction: Queries,
  account: Account,
  made_by: string | null,
  life: number,
): Promise<AccountLink> {
  const [secret, expiresAt] = [randomBytes(24).toString("base64url"), Date.now() + life];
  await sweep(transaction, "account_links");
  await transaction
    .insertInto("account_links")
    .values({ token_hash: hashOf(secret), account_id: account.id, made_by, expires_at: expiresAt })
    .execute();
  return { account, secret, expiresAt };
}

/** An owner's link for a colleague, in place of any earlier one. */
export async function replaceLink(
  transaction: Queries,
  account: Account,
  owner: Account,
): Promise<AccountLink> {
  await transaction.deleteFrom("account_links").where("account_id", "=", account.id).execute();
  return addLink(
    transaction,
    account,
    owner.id,
    account.hasJoined ? lifeMs.byOwner : lifeMs.invitation,
  );
}

/** The account that "Forgot password" may send a link to. */
export async function findForgetful(db: Queries, address: string): Promise<Account | undefined> {
  const row = await db
    .selectFrom("accounts")
    .selectAll()
    .where("email", "=", emailKey(address))
    .executeTakeFirst();
  const account = row && accountFrom(row);
  return account?.hasJoined ? account : undefined;
}

export async function askForLink(
  transaction: Queries,
  account: Account,
): Promise<AccountLink | undefined> {
  // The link must not go to an address that the account has just given up.
  if ((await lockAccount(transaction, account.id))?.email !== account.email) return undefined;
  const open = await transaction
    .selectFrom("account_links")
    .select("expires_at")
    .where("account_id", "=", account.id)
    .where("made_by", "is", null)
    .where("expires_at", ">", Date.now())
    .execute();
  return open.length < maxAskedFor
    ? addLink(transaction, account, null, lifeMs.askedFor)
    : undefined;
}

/** Looks without using it up, because mail scanners open links too. */
export async function findLink(db: Queries, secret: string): Promise<AccountLink | undefined> {
  const row = await db
    .selectFrom("account_links")
    .innerJoin("accounts", "accounts.id", "account_links.account_id")
    .selectAll("accounts")
    .select("expires_at")
    .where("token_hash", "=", hashOf(secret))
    .where("expires_at", ">", Date.now())
    .executeTakeFirst();
  return row && { account: accountFrom(row), secret, expiresAt: row.expires_at };
}

/** The ids of the accounts that have a link which still works. */
export async function withOpenLinks(db: Queries): Promise<Set<string>> {
  const links = db.selectFrom("account_links").where("expires_at", ">", Date.now());
  return new Set((await links.select("account_id").execute()).map((link) => link.account_id));
}

/** Sets the password, and returns the account's id. Of two requests with one link, one succeeds. */
export async function spendLink(
  transaction: Queries,
  secret: string,
  passwordHash: string,
): Promise<string | undefined> {
  const link = await findLink(transaction, secret);
  const row = link && (await lockAccount(transaction, link.account.id));
  if (!row) return undefined;
  const isOurs = await transaction
    .deleteFrom("account_links")
    .where("token_hash", "=", hashOf(secret))
    .returning("account_id")
    .executeTakeFirst();
  if (!isOurs) return undefined;
  const account = accountFrom(row);
  await replacePassword(transaction, account.id, passwordHash);
  await recordActivity(
    transaction,
    actorOf(account),
    account.hasJoined ? "password.changed" : "account.joined",
  );
  return account.id;
}
