import type { AccessVerdict } from "~/domain/site/access";
import { fill } from "~/domain/text/copy";
import type { ToastCopy } from "~/ui/toast";
import type { AccessFormCopy } from "./copy";

/** What to tell a visitor whose code did not open the gate. A lockout holds both messages. */
export function refusalMessage(
  verdict: AccessVerdict,
  { wrong, locked, failure }: AccessFormCopy,
): ToastCopy | undefined {
  const remaining = (attempts: number): string => fill(wrong.description ?? "", { attempts });
  switch (verdict.status) {
    case "wrong":
      return { title: wrong.title, description: remaining(verdict.attemptsLeft) };
    case "locked": {
      const description = `${remaining(0)} ${locked.title}. ${locked.description}`;
      return { title: wrong.title, description };
    }
    case "failed":
      return failure;
    default:
      return undefined;
  }
}
