import { expect, type Page } from "@playwright/test";
import type { Language } from "~/domain/text/language";

/** Common words that belong to one of our languages alone. */
const tellingWords: Record<Language, string[]> = {
  nl: ["het", "een", "jouw", "niet", "voor", "naar", "maand", "zijn", "wordt", "ook", "bij"],
  en: ["the", "your", "you", "and", "with", "from", "month", "this", "our"],
  fr: ["vous", "votre", "les", "pour", "avec", "une", "mois", "nous", "est"],
  de: ["und", "nicht", "für", "ihre", "wir", "monat", "ist", "eine", "oder"],
};

/** Everything a visitor can read or hear, also in closed dialogs and answers. */
export function textsOf(page: Page) {
  return page.evaluate(() => {
    const texts = [document.title, document.querySelector("meta[name=description]").content];
    for (const element of document.body.querySelectorAll(":not(script, style, noscript)")) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const name of ["aria-label", "alt", "placeholder"])
        texts.push(element.getAttribute(name));
    }
    return texts.filter(Boolean) as string[];
  });
}

export async function expectFinishedCopy(page: Page, language: Language) {
  const foreign = Object.entries(tellingWords).flatMap(([other, words]) =>
    other === language ? [] : words,
  );
  const isForeign = (text: string) =>
    text
      .toLowerCase()
      .split(/[^\p{L}]+/u)
      .some((word) => foreign.includes(word));
  const texts = await textsOf(page);
  expect(texts.filter((text) => /\{\w+\}|undefined|NaN|Infinity|\[object/.test(text))).toEqual([]);
  expect(texts.filter(isForeign)).toEqual([]);
  await expect(page.locator(":is(h1, h2, h3, summary, li, dd):empty")).toHaveCount(0);
}

export async function expectNothingDead(page: Page) {
  const { dead, targets } = await page.evaluate(() => {
    const handlesClicks = (element) =>
      Object.entries(element).some(
        ([key, props]) => key.startsWith("__reactProps") && props.onClick,
      );
    const deadButtons = [...document.querySelectorAll("button")].filter(
      (button) =>
        !handlesClicks(button) &&
        !button.dataset.confirmation &&
        !(button.type === "submit" && button.form),
    );
    const links = [...document.querySelectorAll("a")];
    const isAnchor = (link) => link.getAttribute("href")?.startsWith("#");
    const deadLinks = links.filter((link) =>
      isAnchor(link) ? !document.getElementById(link.hash.slice(1)) : !link.getAttribute("href"),
    );
    return {
      dead: [...deadButtons, ...deadLinks].map((element) => element.outerHTML),
      targets: links
        .filter((link) => !isAnchor(link) && link.origin === location.origin)
        .map(({ href }) => href),
    };
  });
  expect(dead).toEqual([]);

  for (const target of new Set(targets)) {
    const response = await page.request.get(target, { maxRedirects: 0 });
    // A checkout is an outside address, so its redirect is read and not followed.
    const { location = "" } = response.headers();
    expect(location.startsWith("https://pay.test/") ? 200 : response.status(), target).toBe(200);
    const { hash } = new URL(target);
    if (hash) expect(await response.text(), target).toContain(`id="${hash.slice(1)}"`);
  }
}
