import { visitorCookieSeconds } from "~/domain/visits/visitor-cookies";
import { defineCopy } from "~/site/define-copy";
import type { LegalDocumentCopy } from "./legal-document";
import privacyDe from "./privacy/de";
import privacyEn from "./privacy/en";
import privacyFr from "./privacy/fr";
import privacyNl from "./privacy/nl";
import prizeTermsNl from "./prize-terms/nl";
import termsDe from "./terms/de";
import termsEn from "./terms/en";
import termsFr from "./terms/fr";
import termsNl from "./terms/nl";

export const privacyCopy = defineCopy<LegalDocumentCopy>(
  "privacy",
  { nl: privacyNl, en: privacyEn, fr: privacyFr, de: privacyDe },
  ({ settings: { retention } }) => ({
    cookieDays: String(visitorCookieSeconds / (24 * 60 * 60)),
    eventDays: retention.eventDays ? String(retention.eventDays) : null,
    leadDays: retention.leadDays ? String(retention.leadDays) : null,
  }),
);

export const termsCopy = defineCopy<LegalDocumentCopy>("terms", {
  nl: termsNl,
  en: termsEn,
  fr: termsFr,
  de: termsDe,
});

export const prizeTermsCopy = defineCopy<LegalDocumentCopy>("prize-terms", { nl: prizeTermsNl });
