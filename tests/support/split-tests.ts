import { phoneHeaders } from "../../bench/support/phone";
import { send } from "./http-client";

type Options = NonNullable<Parameters<typeof send>[1]>;

export const headlines = { a: "De gewone kop", b: "Volg het geld van Washington" };

/** Which of the two headlines a page has in its `h1`. */
export function variantIn({ text }: { text: string }) {
  const heading = /<h1.*?<\/h1>/s.exec(text)?.[0].replace(/<[^>]+>/g, "") ?? "";
  return Object.entries(headlines).find(([, words]) => heading.includes(words))?.[0] ?? heading;
}

export const formIdIn = ({ text }: { text: string }) =>
  /name="_form" value="([^"]+)"/.exec(text)?.[1];

/** A phone without scripts, which keeps its cookies. */
export function newPhone(cookies: Record<string, string> = {}) {
  const headers = () => ({
    "user-agent": phoneHeaders["user-agent"],
    cookie: Object.entries(cookies)
      .map((pair) => pair.join("="))
      .join("; "),
  });
  async function open(url: string, options: Options = {}) {
    const reply = await send(url, { ...options, headers: { ...headers(), ...options.headers } });
    for (const pair of reply.cookie.split("; ").filter(Boolean)) {
      const [name = "", value = ""] = pair.split("=");
      cookies[name] = value;
    }
    return reply;
  }
  return { cookies, headers, open };
}

/** Opens the page on new phones until one gets this variant. */
export async function phoneIn(variant: string, url: string) {
  for (let tries = 0; tries < 100; tries++) {
    const phone = newPhone();
    const page = await phone.open(url);
    if (variantIn(page) === variant) return { ...phone, page };
  }
  throw new Error(`Nobody got variant ${variant} at ${url}.`);
}
