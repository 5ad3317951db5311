import { randomBytes } from "node:crypto";
import type { AccessVerdict } from "~/domain/site/access";
import type { Database } from "~/server/platform/database/database";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { findLockout, judgeAttempt } from "~/server/platform/lockout";
import { readSecret } from "~/server/platform/secrets";
import { matchesHash } from "./password";

export const loginSeconds = 12 * 60 * 60;

export interface Logins {
  attempt(address: string, password: string): Promise<AccessVerdict>;
  /** Returns the token for the cookie. The database gets only its hash. */
  begin(): Promise<string>;
  isActive(token: string): Promise<boolean>;
  end(token: string): Promise<void>;
  /** What this login's forms carry, which a page on another site cannot know. */
  formToken(token: string): string;
  isFormToken(token: string, sent: string): boolean;
}

const tidy = (password: string): string => password.trim().normalize();

export async function openLogins(database: Database, ownPassword?: string): Promise<Logins> {
  const { hash, isSame } = await database.write(keyedHash);
  // With the password in it, so that changing ADMIN_PASSWORD ends every login.
  const hashToken = (token: string): string => hash("login", `${token} ${ownPassword ?? ""}`);
  const formToken = (token: string): string => hash("form", token);

  async function isRight(password: string): Promise<boolean> {
    if (ownPassword) return isSame(password, tidy(ownPassword));
    const stored = await readSecret(database.read, "admin_password");
    return stored !== undefined && matchesHash(password, stored);
  }

  return {
    formToken,
    isFormToken: (token, sent) => isSame(sent, formToken(token)),
    async attempt(address, password): Promise<AccessVerdict> {
      if (tidy(password) === "") return { status: "empty" };
      const addressHash = hash("admin address", address);
      const lockout = await findLockout(database.read, addressHash);
      if (lockout) return lockout;
      const verdict = await isRight(tidy(password));
      return database.write((transaction) => judgeAttempt(transaction, addressHash, verdict));
    },
    async begin(): Promise<string> {
      const token = randomBytes(32).toString("base64url");
      await database.write(async (transaction) => {
        await transaction.deleteFrom("logins").where("expires_at", "<=", Date.now()).execute();
        await transaction
          .insertInto("logins")
          .values({ token_hash: hashToken(token), expires_at: Date.now() + loginSeconds * 1000 })
          .execute();
      });
      return token;
    },
    async isActive(token): Promise<boolean> {
      const login = await database.read
        .selectFrom("logins")
        .select("expires_at")
        .where("token_hash", "=", hashToken(token))
        .executeTakeFirst();
      return login !== undefined && login.expires_at > Date.now();
    },
    async end(token): Promise<void> {
      await database.write((transaction) =>
        transaction.deleteFrom("logins").where("token_hash", "=", hashToken(token)).execute(),
      );
    },
  };
}
