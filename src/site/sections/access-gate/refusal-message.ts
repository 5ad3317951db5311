import type { AccessVerdict } from "~/domain/site/access";
import { fill } from "~/domain/text/copy";
import type { ToastCopy } from "~/ui/toast";
import type { AccessFormCopy } from "./copy";

export function minutesIn(seconds: number): number {
  return Math.max(1, Math.ceil(seconds / 60));
}

export function lockMessage(waitSeconds: number, { locked, wait }: AccessFormCopy): ToastCopy {
  const minutes = minutesIn(waitSeconds);
  const howLong = fill(minutes === 1 ? wait.one : wait.other, { minutes });
  return { title: locked.title, description: `${locked.description} ${howLong}` };
}

/** What to tell a visitor whose code did not open the gate. A lockout holds both messages. */
export function refusalMessage(
  verdict: AccessVerdict,
  copy: AccessFormCopy,
): ToastCopy | undefined {
  const { wrong, lastAttempt, failure } = copy;
  const remaining = (attempts: number): string =>
    fill(attempts === 1 ? lastAttempt : wrong.description, { attempts });
  switch (verdict.status) {
    case "wrong":
      return { title: wrong.title, description: remaining(verdict.attemptsLeft) };
    case "locked": {
      const { title, description } = lockMessage(verdict.waitSeconds, copy);
      return { title: wrong.title, description: `${remaining(0)} ${title}. ${description}` };
    }
    case "failed":
      return failure;
    default:
      return undefined;
  }
}
