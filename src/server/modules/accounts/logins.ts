import { randomBytes } from "node:crypto";
import type { Database } from "~/server/platform/database/database";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { sweep } from "~/server/platform/database/sweep";
import type { Queries } from "~/server/platform/database/tables";
import { type Account, accountFrom, actorOf, lockAccount } from "./accounts";
import { recordActivity } from "./activity";
import { replacePassword } from "./password";
import { hashPassword } from "./password-hash";
import { type Permission, permissionsOf } from "./permissions";
import { createSignIn, type SignIn } from "./sign-in";

export const loginSeconds = 12 * 60 * 60;

export interface Login {
  token: string;
  account: Account;
  /** What this login's forms carry, which a page on another site cannot know. */
  formToken: string;
  /** New for every page. It marks that page's forms as ours, also after the login has ended. */
  formStamp: string;
  permissions: readonly Permission[];
}

export interface Logins extends SignIn {
  /** The login that a cookie's token stands for, with the role that its account has now. */
  find(token: string): Promise<Login | undefined>;
  end(login: Login): Promise<void>;
  /** Ends the account's logins on other browsers. */
  endOthers(login: Login): Promise<void>;
  /** This ends the account's other logins too. False if this one has been ended meanwhile. */
  changePassword(login: Login, password: string): Promise<boolean>;
  /** True when `ADMIN_PASSWORD` holds this account's password. */
  hasFixedPassword(account: Account): boolean;
  isFormToken(login: Login, sent: string): boolean;
  isFormStamp(sent: string): boolean;
}

export async function openLogins(database: Database, ownPassword?: string): Promise<Logins> {
  const keys = await database.write(keyedHash);
  const { hash, isSame } = keys;
  // The password is part of the hash, so that changing ADMIN_PASSWORD ends every login.
  const hashToken = (token: string): string => hash("login", `${token} ${ownPassword ?? ""}`);
  const stampOf = (id: string): string => `${id}.${hash("stamp", id)}`;

  /** The cookie gets the token, and the database only its hash. */
  async function keep(transaction: Queries, account_id: string, token: string): Promise<void> {
    await sweep(transaction, "logins");
    await transaction
      .insertInto("logins")
      .values({
        token_hash: hashToken(token),
        account_id,
        expires_at: Date.now() + loginSeconds * 1000,
      })
      .execute();
  }

  async function isKept(transaction: Queries, token: string): Promise<boolean> {
    const login = transaction.selectFrom("logins").where("token_hash", "=", hashToken(token));
    return (await login.select("account_id").executeTakeFirst()) !== undefined;
  }

  return {
    ...createSignIn({ database, keys, ownPassword, keep, isKept }),
    isFormToken: ({ formToken }, sent) => isSame(sent, formToken),
    isFormStamp: (sent) => isSame(sent, stampOf(sent.split(".", 1).join())),
    hasFixedPassword: ({ isMain }) => isMain && Boolean(ownPassword),
    async find(token): Promise<Login | undefined> {
      const login = await database.read
        .selectFrom("logins")
        .innerJoin("accounts", "accounts.id", "logins.account_id")
        .selectAll("accounts")
        .where("token_hash", "=", hashToken(token))
        .where("expires_at", ">", Date.now())
        .executeTakeFirst();
      return (
        login && {
          token,
          account: accountFrom(login),
          permissions: permissionsOf(login.role),
          formToken: hash("form", token),
          formStamp: stampOf(randomBytes(16).toString("base64url")),
        }
      );
    },
    async end({ token }): Promise<void> {
      await database.write((transaction) =>
        transaction.deleteFrom("logins").where("token_hash", "=", hashToken(token)).execute(),
      );
    },
    async endOthers({ token, account }): Promise<void> {
      await database.write((transaction) =>
        transaction
          .deleteFrom("logins")
          .where("account_id", "=", account.id)
          .where("token_hash", "!=", hashToken(token))
          .execute(),
      );
    },
    async changePassword({ token, account }, password): Promise<boolean> {
      const stored = await hashPassword(password, "chosen");
      return database.write(async (transaction) => {
        await lockAccount(transaction, account.id);
        if (!(await isKept(transaction, token))) return false;
        await replacePassword(transaction, account.id, stored);
        await keep(transaction, account.id, token);
        await recordActivity(transaction, actorOf(account), "password.changed");
        return true;
      });
    },
  };
}
