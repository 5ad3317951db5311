import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { transport } from "~/browser/api/transport";
import { logFormStart, logFormStep } from "~/browser/tracking/form-steps";
import type { AccessVerdict } from "~/domain/site/access";
import { fill } from "~/domain/text/copy";
import { showToast, type ToastCopy } from "~/ui/toast";
import { usePageRestored } from "~/ui/use-page-restored";
import type { AccessFormCopy } from "./copy";

const verifyingMs = 800;

export interface AccessFormState {
  busy: boolean;
  verdict?: AccessVerdict;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  onInput: () => void;
}

async function verify(code: string): Promise<AccessVerdict> {
  const pause = new Promise((resolve) => setTimeout(resolve, verifyingMs));
  const [verdict] = await Promise.all([transport.sendAccessCode(code), pause]);
  return verdict;
}

/** The offer is not in this page, so it has to be fetched: by the cookie, or else by the code. */
function openOffer(form: HTMLFormElement): void {
  if (!navigator.cookieEnabled) form.submit();
  // Only a reload keeps an anchor, but it would repeat the post that a page may be the reply to.
  else if (location.hash) location.reload();
  else location.replace(location.href);
}

export function useAccessForm(
  copy: AccessFormCopy,
  served?: AccessVerdict,
  onGranted: (form: HTMLFormElement) => void = openOffer,
): AccessFormState {
  const [verdict, setVerdict] = useState(served);
  const [busy, setBusy] = useState(false);
  // A second tap can come before React has rendered the first, and would cost an attempt.
  const sending = useRef(false);

  function release(): void {
    sending.current = false;
    setBusy(false);
  }
  usePageRestored(release);

  useEffect(() => {
    if (verdict?.status !== "locked") return;
    const timer = setTimeout(() => setVerdict(undefined), verdict.waitSeconds * 1000);
    return () => clearTimeout(timer);
  }, [verdict]);

  async function submit(form: HTMLFormElement, input: HTMLInputElement): Promise<void> {
    sending.current = true;
    setBusy(true);
    const reply = await verify(input.value);
    logFormStep("access", "submit", reply.status === "granted" ? "completed" : "failed");
    if (reply.status === "granted") return onGranted(form);

    release();
    setVerdict(reply);
    if (reply.status !== "failed") input.value = "";
    input.focus();
    const message = refusalMessage(reply, copy);
    if (message) showToast("error", message);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const input = event.currentTarget.querySelector("input");
    if (!input || sending.current) return;
    if (input.value.trim() !== "") return void submit(event.currentTarget, input);
    setVerdict({ status: "empty" });
    input.focus();
    logFormStep("access", "submit", "Form validation failed");
  }

  function onInput(): void {
    logFormStart("access");
    if (verdict?.status === "empty") setVerdict(undefined);
  }

  return { busy, verdict, onSubmit, onInput };
}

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
