import { randomUUID } from "node:crypto";
import type { Profile } from "~/domain/team/profile";
import type { Role } from "~/domain/team/roles";
import type { Database } from "~/server/platform/database/database";
import { lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { type Account, accountFrom, actorOf, findAccount, lockAccount } from "./accounts";
import { recordActivity } from "./activity";
import { type AccountLink, replaceLink } from "./links";
import { withdrawMondayMail } from "./monday-mails";

type Details = Profile & Pick<Account, "language">;

const madeInto = {
  owner: "account.madeOwner",
  editor: "account.madeEditor",
  analyst: "account.madeAnalyst",
} as const;

/** The owner was demoted or removed, or the colleague was removed, since the request was let in. */
export class TeamChanged extends Error {}

/**
 * Owners change the team one at a time, and only while they are one. So two cannot remove each
 * other, and nobody leaves with a link that they made at the last moment.
 */
export function writeAsOwner<Result>(
  database: Database,
  { owner, member }: { owner: Account; member?: Account },
  work: (transaction: Queries) => Promise<Result>,
): Promise<Result> {
  return database.write(async (transaction) => {
    await lock(transaction, "team");
    if ((await findAccount(transaction, owner.id))?.role !== "owner") throw new TeamChanged();
    if (member && !(await lockAccount(transaction, member.id))) throw new TeamChanged();
    return work(transaction);
  });
}

/** Returns nothing when the address has an account already. */
export async function invite(
  transaction: Queries,
  owner: Account,
  invited: Details & { role: Role },
): Promise<AccountLink | undefined> {
  const row = await transaction
    .insertInto("accounts")
    .values({ id: randomUUID(), created_at: Date.now(), ...invited })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) return undefined;
  await recordActivity(transaction, actorOf(owner), "account.invited", {
    subject: `${row.name} (${row.email})`,
  });
  await recordActivity(transaction, actorOf(owner), madeInto[row.role], { subject: row.name });
  return replaceLink(transaction, accountFrom(row), owner);
}

export async function renewLink(
  transaction: Queries,
  owner: Account,
  account: Account,
): Promise<AccountLink> {
  await recordActivity(transaction, actorOf(owner), "link.made", { subject: account.name });
  return replaceLink(transaction, account, owner);
}

/** Logins and tokens read the role at each request. The links that a former owner made end here. */
export async function changeRole(
  transaction: Queries,
  owner: Account,
  account: Account,
  role: Role,
): Promise<void> {
  if (account.isMain) throw new Error("The main account stays an owner");
  const isChanged = await transaction
    .updateTable("accounts")
    .set({ role })
    .where("id", "=", account.id)
    .where("role", "!=", role)
    .returning("id")
    .executeTakeFirst();
  if (!isChanged) return;
  await transaction.deleteFrom("account_links").where("made_by", "=", account.id).execute();
  await recordActivity(transaction, actorOf(owner), madeInto[role], { subject: account.name });
}

/** Its logins, tokens and links go with the row, also the links that it made for others. */
export async function removeAccount(
  transaction: Queries,
  owner: Account,
  account: Account,
): Promise<void> {
  if (account.isMain) throw new Error("The main account cannot be removed");
  await transaction.deleteFrom("accounts").where("id", "=", account.id).execute();
  await withdrawMondayMail(transaction, account.id);
  await recordActivity(transaction, actorOf(owner), "account.removed", { subject: account.name });
}

/** False when another account has the address. */
export async function changeDetails(
  transaction: Queries,
  { id }: Account,
  details: Details,
): Promise<boolean> {
  const account = await lockAccount(transaction, id);
  if (!account) throw new TeamChanged();
  const others = transaction.selectFrom("accounts").where("id", "!=", account.id);
  if (await others.where("email", "=", details.email).select("id").executeTakeFirst()) return false;
  await transaction.updateTable("accounts").set(details).where("id", "=", account.id).execute();
  if (details.email !== account.email) {
    // Its links and its waiting Monday mail are for the former address.
    await transaction.deleteFrom("account_links").where("account_id", "=", account.id).execute();
    await withdrawMondayMail(transaction, account.id);
  }
  if (details.email !== account.email || details.name !== account.name) {
    const subject = `${details.name} (${details.email})`;
    await recordActivity(transaction, actorOf(account), "account.changed", { subject });
  }
  return true;
}
