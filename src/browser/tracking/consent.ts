import { type Consent, consentCookie, readConsent, writeConsent } from "~/domain/visits/consent";
import { readCookie, writeCookie } from "./cookies";
import { currentPlan } from "./current-page";

/** In a browser without cookies, a choice lasts for this page only. */
let consentInMemory: Consent | null = null;

/** Read afresh each time: the choice may have been changed in another tab. */
export function currentConsent(): Consent | null {
  return readConsent(readCookie(consentCookie)) ?? consentInMemory;
}

export function isGranted(): boolean {
  return currentConsent()?.granted === true;
}

export function mayCount(): boolean {
  return !currentPlan().countingNeedsConsent || isGranted();
}

export function saveConsent(granted: boolean): void {
  consentInMemory = { granted, at: Date.now() };
  writeCookie(consentCookie, writeConsent(consentInMemory));
}
