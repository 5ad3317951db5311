/** A visitor's answer to the banner. */
export interface Consent {
  granted: boolean;
  at: number;
}

/** Holds `granted.TIME` or `refused.TIME`. */
export const consentCookie = "consent";

/** The address of the banner, which every footer links. */
export const consentAnchor = "cookies";

/** Ad click and browser ids. They exist, and are read, only with consent. */
export const adCookies = { fbc: "_fbc", fbp: "_fbp", ttclid: "ttclid", ttp: "_ttp" } as const;

export function writeConsent({ granted, at }: Consent): string {
  return `${granted ? "granted" : "refused"}.${at}`;
}

export function readConsent(cookie: string | null | undefined): Consent | null {
  const [, choice, at] = /^(granted|refused)\.(\d{1,14})$/.exec(cookie ?? "") ?? [];
  return choice ? { granted: choice === "granted", at: Number(at) } : null;
}
