import { type AccessVerdict, accessAttempts } from "~/domain/site/access";
import type { Database } from "~/server/platform/database/database";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { type Allowance, findLockout, judgeGuess } from "~/server/platform/lockout";
import { randomCode } from "~/server/platform/random-code";
import { keepSecret, readSecret } from "~/server/platform/secrets";

export interface AccessGate {
  /** Makes a code if there is none, and returns it that one time: only its hash is kept. */
  issueCode(): Promise<string | undefined>;
  attempt(network: string, code: string): Promise<AccessVerdict>;
  lockoutOf(network: string): Promise<AccessVerdict | undefined>;
  /** The cookie value that proves a right code. It derives from the code, and so ends with it. */
  pass(): Promise<string>;
  admits(pass: string): Promise<boolean>;
}

export async function openAccessGate(database: Database, ownCode?: string): Promise<AccessGate> {
  const { hash, isSame } = await database.write(keyedHash);
  const hashCode = (code: string): string => hash("code", code.trim().normalize());
  const allowancesOf = (network: string): Allowance[] => [
    { key: hash("address", network), attempts: accessAttempts },
  ];

  async function expectedHash(): Promise<string> {
    const expected = ownCode ? hashCode(ownCode) : await readSecret(database.read, "access_code");
    if (expected === undefined) throw new Error("No access code has been issued yet");
    return expected;
  }

  async function issueCode(): Promise<string | undefined> {
    if (ownCode) return undefined;
    const code = randomCode(3);
    const kept = await keepSecret(database, "access_code", hashCode(code));
    return kept === hashCode(code) ? code : undefined;
  }

  async function attempt(network: string, code: string): Promise<AccessVerdict> {
    if (code.trim() === "") return { status: "empty" };
    const isRight = isSame(hashCode(code), await expectedHash());
    const refusal = await database.write((transaction) =>
      judgeGuess(transaction, allowancesOf(network), async () => isRight),
    );
    return refusal ?? { status: "granted" };
  }

  const pass = async (): Promise<string> => hash("pass", await expectedHash());

  return {
    issueCode,
    attempt,
    pass,
    lockoutOf: (network) => findLockout(database.read, allowancesOf(network)),
    admits: async (shown) => isSame(shown, await pass()),
  };
}
