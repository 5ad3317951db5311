import { exportPlan } from "~/browser/tracking/current-page";
import { readStored, readStoredJson, store } from "~/browser/tracking/storage";
import { type Access, type AccessVerdict, accessAttempts, lockoutMs } from "~/domain/site/access";
import { accessCodeHash } from "~/domain/site/sha256";

interface Failures {
  count: number;
  until: number;
}

const keys = { pass: "access_pass", failures: "access_failures" };
const none: Failures = { count: 0, until: 0 };

/** A browser without storage keeps the count for this page only. */
let failuresInMemory = none;

function recentFailures(): Failures {
  const failures = (readStoredJson(keys.failures) as Failures | null) ?? failuresInMemory;
  return failures.until > Date.now() ? failures : none;
}

function lockout(): AccessVerdict | undefined {
  const { count, until } = recentFailures();
  if (count < accessAttempts) return undefined;
  return { status: "locked", waitSeconds: Math.ceil((until - Date.now()) / 1000) };
}

export function recallAccess(): Access | undefined {
  return readStored(keys.pass) === exportPlan()?.access?.hash ? { status: "admitted" } : lockout();
}

/** No security: the offer is in the page, and the visitor's own browser keeps the count. */
export async function sendAccessCode(code: string): Promise<AccessVerdict> {
  const access = exportPlan()?.access;
  if (!access) return { status: "failed" };
  const locked = lockout();
  if (locked) return locked;

  if (accessCodeHash(code, access.salt) === access.hash) {
    store(keys.pass, access.hash);
    store(keys.failures, null);
    return { status: "granted" };
  }
  failuresInMemory = { count: recentFailures().count + 1, until: Date.now() + lockoutMs };
  store(keys.failures, JSON.stringify(failuresInMemory));
  return lockout() ?? { status: "wrong", attemptsLeft: accessAttempts - failuresInMemory.count };
}
