import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import type { Database } from "~/server/platform/database/database";
import { randomCode } from "~/server/platform/random-code";
import { keepSecret, readSecret } from "~/server/platform/secrets";

/** Only generated passwords are stored. At 99 bits, scrypt's default cost is ample. */
const groups = 5;

const derive = promisify<string, string, number, Buffer>(scrypt);

async function newPassword(): Promise<{ password: string; stored: string }> {
  const [password, salt] = [randomCode(groups), randomBytes(16).toString("hex")];
  return {
    password,
    stored: `scrypt ${salt} ${(await derive(password, salt, 32)).toString("hex")}`,
  };
}

export async function matchesHash(password: string, stored: string): Promise<boolean> {
  const [, salt = "", hash = ""] = stored.split(" ");
  return timingSafeEqual(await derive(password, salt, 32), Buffer.from(hash, "hex"));
}

/** Makes a password if there is none, and returns it that one time. */
export async function issuePassword(database: Database): Promise<string | undefined> {
  if (await readSecret(database.read, "admin_password")) return undefined;
  const { password, stored } = await newPassword();
  return (await keepSecret(database, "admin_password", stored)) === stored ? password : undefined;
}

/** Replaces the password, ends every login and lifts every lockout. */
export async function resetPassword(database: Database): Promise<string> {
  const { password, stored: value } = await newPassword();
  await database.write(async (transaction) => {
    await transaction
      .insertInto("secrets")
      .values({ name: "admin_password", value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute();
    await transaction.deleteFrom("logins").execute();
    await transaction.deleteFrom("access_failures").execute();
  });
  return password;
}
