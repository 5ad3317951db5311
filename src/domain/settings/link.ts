import { isEmail } from "~/domain/leads/fields/email";
import { readAddress } from "./spellings";
import { type ValueSchema, written } from "./values";

const maxLength = 2000;

/** A second slash or a backslash would make a browser read the rest as another site. */
const ownPath = /^\/(?![/\\])[^\s\\\p{Cc}]*$/u;

function readLink(value: string): string | null {
  if (value.length > maxLength) return null;
  if (ownPath.test(value)) return value;
  const [, address, query = ""] = /^mailto:([^?]+)(\?.*)?$/i.exec(value) ?? [];
  if (address === undefined) return readAddress(value);
  return isEmail(address) ? `mailto:${address}${query.replace(/\s/g, "%20")}` : null;
}

export const link: ValueSchema<string> = written(
  {
    expected: "a page such as /vsl, or a link that starts with https:// or mailto:",
    nl: "Vul een pagina in, zoals /vsl, of een link die begint met https:// of mailto:.",
  },
  readLink,
);

/** One of our own links as its path, and its query and anchor. */
export function splitLink(link: string): { path: string; rest: string } {
  const [path = ""] = link.split(/[?#]/);
  return { path: path.toLowerCase().replace(/(?<=.)\/$/, ""), rest: link.slice(path.length) };
}
