import { editDistance } from "~/domain/text/edit-distance";
import { cleanEmail, isEmail } from "./fields/email";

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

/** These providers have no other ending, so `gmail.nl` is a slip too. */
const onlyEndings = ["gmail.com", "icloud.com"];

/** The address that was probably meant, when its domain is one slip away from a common one. */
export function suggestEmail(typed: string): string | null {
  const email = cleanEmail(typed);
  if (!isEmail(email)) return null;
  const [mailbox, domain = ""] = email.split("@");
  const written = domain.toLowerCase();
  if ([...commonDomains, ...lookalikes].includes(written)) return null;
  const meant =
    commonDomains.find((known) => editDistance(written, known) === 1) ??
    onlyEndings.find((known) => known === written.replace(/\..*/, ".com"));
  return meant ? `${mailbox}@${meant}` : null;
}
