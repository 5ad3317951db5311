import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { transport } from "~/browser/api/transport";
import { logFormStart, logFormStep } from "~/browser/tracking/form-steps";
import type { AccessVerdict } from "~/domain/site/access";
import { showToast } from "~/ui/toast";
import { usePageRestored } from "~/ui/use-page-restored";
import type { AccessFormCopy } from "./copy";
import { minutesIn, refusalMessage } from "./refusal-message";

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
    // By the clock, since a phone stops the timers of a page that is out of sight.
    const until = Date.now() + verdict.waitSeconds * 1000;
    const timer = setInterval(() => {
      const waitSeconds = (until - Date.now()) / 1000;
      if (waitSeconds <= 0) setVerdict(undefined);
      else if (minutesIn(waitSeconds) < minutesIn(verdict.waitSeconds)) {
        setVerdict({ status: "locked", waitSeconds });
      }
    }, 1000);
    return () => clearInterval(timer);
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
