import { editDistance } from "~/domain/text/edit-distance";
import { isEmail } from "./fields/email";

const commonDomains = [
  "gmail.com",
  "hotmail.com",
  "hotmail.nl",
  "outlook.com",
  "outlook.nl",
  "icloud.com",
  "yahoo.com",
  "live.nl",
  "ziggo.nl",
  "kpnmail.nl",
];

/** Real providers that are one slip away from a common one. */
const lookalikes = ["mail.com", "email.com", "ymail.com", "cloud.com", "live.no", "hotmail.no"];

/** The address that was probably meant, when its domain is one slip away from a common one. */
export function suggestEmail(typed: string): string | null {
  const email = typed.trim();
  if (!isEmail(email)) return null;
  const [mailbox, domain = ""] = email.split("@");
  const written = domain.toLowerCase();
  // A domain that is still being typed is no slip yet.
  if ([...commonDomains, ...lookalikes].some((known) => known.startsWith(written))) return null;
  const meant = commonDomains.find((known) => editDistance(written, known) === 1);
  return meant ? `${mailbox}@${meant}` : null;
}
