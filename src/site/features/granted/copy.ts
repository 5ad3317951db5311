import { defineCopy } from "~/site/define-copy";

export const grantedCopy = defineCopy("signals.granted", {
  en: { title: "Authentication successful" },
});
