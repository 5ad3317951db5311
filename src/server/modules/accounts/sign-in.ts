import { randomBytes } from "node:crypto";
import { emailKey } from "~/domain/leads/fields/email";
import { accessAttempts } from "~/domain/site/access";
import { tidyPassword } from "~/domain/team/passwords";
import type { Database } from "~/server/platform/database/database";
import type { KeyedHash } from "~/server/platform/database/keyed-hash";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { createRateLimiter } from "~/server/platform/http/rate-limiter";
import { type Allowance, findLockout, judgeGuess, type Refusal } from "~/server/platform/lockout";
import { lockAccount, mainAccountId } from "./accounts";
import { spendCode } from "./authenticator";
import { findMark, withMark } from "./known-browsers";
import { spendLink } from "./links";
import { storedPassword } from "./password";
import { hashPassword, isChosen, matchesHash } from "./password-hash";

const attemptsPerMinute = 30;
/** For all unknown browsers together, which bounds guessing from many network addresses. */
const attemptsPerAccount = 50;
const ticketMs = 10 * 60 * 1000;

export interface Caller {
  network: string;
  /** The cookie with the marks of the accounts that have used this browser. */
  browser: string;
}

export type SignInVerdict =
  | { status: "granted"; token: string; browser: string }
  /** The password was right. The ticket says so to the step that asks for a code. */
  | { status: "needsCode"; ticket: string }
  | { status: "expired" }
  | Refusal;

export interface SignIn {
  /** Without an address, the password is tried on the main account. */
  withPassword(caller: Caller, address: string, password: string): Promise<SignInVerdict>;
  withCode(caller: Caller, ticket: string, code: string): Promise<SignInVerdict>;
  /** Uses up an invitation or a reset link, and sets the password. */
  withLink(caller: Caller, secret: string, password: string): Promise<SignInVerdict>;
  /** Checks the password of someone who is signed in, before a change to their account. */
  confirm(
    login: { token: string; account: { id: string } },
    password: string,
  ): Promise<Refusal | undefined>;
}

interface Dependencies {
  database: Database;
  keys: KeyedHash;
  ownPassword: string | undefined;
  keep(transaction: Queries, accountId: string, token: string): Promise<void>;
  isKept(transaction: Queries, token: string): Promise<boolean>;
}

type Row = Stored<"accounts">;

function findRow(db: Queries, column: "id" | "email", value: string): Promise<Row | undefined> {
  return db.selectFrom("accounts").selectAll().where(column, "=", value).executeTakeFirst();
}

export function createSignIn({ database, keys, ownPassword, keep, isKept }: Dependencies): SignIn {
  const limiter = createRateLimiter(() => attemptsPerMinute);
  const allow = (whose: string, attempts = accessAttempts): Allowance => ({
    key: keys.hash("sign-in", whose),
    attempts,
  });

  /** The stored hash, or `ADMIN_PASSWORD` itself. */
  async function passwordOf(db: Queries, row: Row | undefined): Promise<string | undefined> {
    return row?.id === mainAccountId && ownPassword ? ownPassword : row && storedPassword(db, row);
  }

  async function matches(typed: string, known: string | undefined): Promise<boolean> {
    if (known === undefined) return false;
    return known === ownPassword
      ? keys.isSame(tidyPassword(typed), tidyPassword(known))
      : matchesHash(typed, known);
  }

  /** A ticket ends with the password that it vouches for. */
  function ticketFor(
    id: string,
    endsAt: number,
    known: string | undefined,
    nonce = randomBytes(16).toString("base64url"),
  ): string {
    const claim = `${id}.${endsAt}.${nonce}`;
    return `${claim}.${keys.hash("ticket", `${claim} ${known}`)}`;
  }

  async function begin(
    transaction: Queries,
    { browser }: Caller,
    id: string,
    token = randomBytes(32).toString("base64url"),
  ): Promise<SignInVerdict> {
    await keep(transaction, id, token);
    await transaction
      .updateTable("accounts")
      .set({ signed_in_at: Date.now() })
      .where("id", "=", id)
      .execute();
    return { status: "granted", token, browser: withMark(keys, browser, id) };
  }

  async function afterPassword(
    transaction: Queries,
    caller: Caller,
    id: string,
    known: string | undefined,
  ): Promise<SignInVerdict> {
    const row = await lockAccount(transaction, id);
    if (!row || (await passwordOf(transaction, row)) !== known) return { status: "expired" };
    return row.authenticator_secret
      ? { status: "needsCode", ticket: ticketFor(id, Date.now() + ticketMs, known) }
      : begin(transaction, caller, id);
  }

  return {
    async withPassword(caller, address, password): Promise<SignInVerdict> {
      const email = emailKey(address);
      const row = await (email
        ? findRow(database.read, "email", email)
        : findRow(database.read, "id", mainAccountId));
      const mark = findMark(keys, caller.browser, row?.id ?? "");
      // Guesses sent together would all be hashed before the first one counts towards a lockout.
      const waitSeconds = limiter(mark ?? caller.network);
      if (waitSeconds > 0) return { status: "locked", waitSeconds };
      if (tidyPassword(password) === "") return { status: "empty" };
      // These go by the address as typed, so one without an account behaves like any other.
      const allowances = mark
        ? [allow(`browser ${mark}`)]
        : [
            allow(`network ${caller.network} ${email}`),
            allow(`address ${email}`, attemptsPerAccount),
          ];
      const lockout = await findLockout(database.read, allowances);
      if (lockout) return lockout;
      const known = await passwordOf(database.read, row);
      // An address without a chosen password must not give itself away by a quick answer.
      const delay = email && !isChosen(known) && hashPassword(password, "chosen");
      const [isRight] = await Promise.all([matches(password, known), delay]);
      return database.write(
        async (transaction) =>
          (await judgeGuess(transaction, allowances, async () => isRight)) ??
          afterPassword(transaction, caller, row?.id ?? "", known),
      );
    },

    async withCode(caller, ticket, code): Promise<SignInVerdict> {
      const [id = "", end, nonce = ""] = ticket.split(".");
      const isValid = async (db: Queries, row: Row | undefined): Promise<boolean> =>
        Number(end) > Date.now() &&
        keys.isSame(ticket, ticketFor(id, Number(end), await passwordOf(db, row), nonce));
      // Checked twice, so that a made-up ticket never waits in line with the leads to be written.
      if (!(await isValid(database.read, await findRow(database.read, "id", id))))
        return { status: "expired" };
      if (code.trim() === "") return { status: "empty" };
      const allowances = [allow(`code ${findMark(keys, caller.browser, id) ?? id}`)];
      return database.write(async (transaction) => {
        const row = await lockAccount(transaction, id);
        if (!row?.authenticator_secret || !(await isValid(transaction, row)))
          return { status: "expired" };
        // A double tap drops the first reply with its cookie, so the second gets that same login.
        const token = keys.hash("code", `${ticket} ${code}`);
        if (await isKept(transaction, token))
          return { status: "granted", token, browser: withMark(keys, caller.browser, id) };
        const refusal = await judgeGuess(transaction, allowances, () =>
          spendCode(transaction, row, code),
        );
        return refusal ?? begin(transaction, caller, id, token);
      });
    },

    async withLink(caller, secret, password): Promise<SignInVerdict> {
      const stored = await hashPassword(password, "chosen");
      return database.write(async (transaction) => {
        const id = await spendLink(transaction, secret, stored);
        return id ? afterPassword(transaction, caller, id, stored) : { status: "expired" };
      });
    },

    async confirm({ token, account }, password): Promise<Refusal | undefined> {
      if (tidyPassword(password) === "") return { status: "empty" };
      const allowances = [allow(`login ${token}`)];
      const lockout = await findLockout(database.read, allowances);
      if (lockout) return lockout;
      const row = await findRow(database.read, "id", account.id);
      const isRight = await matches(password, await passwordOf(database.read, row));
      return database.write((transaction) =>
        judgeGuess(transaction, allowances, async () => isRight),
      );
    },
  };
}
