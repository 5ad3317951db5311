import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { planIds } from "~/domain/catalogue/plans";
import { settingsFrom } from "~/domain/settings/schema";
import { languages } from "~/domain/text/language";
import { renderPage, sectionKinds } from "~/site/render/render-page";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const closed = { endsAt: "01-01-2020", nextCheckout: undefined };
const closing = (ids) => {
  const plans = Object.fromEntries(ids.map((id) => [id, closed]));
  return { markets: Object.fromEntries(languages.map((market) => [market, { plans }])) };
};
const shops = [
  {},
  liveSettings(),
  liveSettings(closing(planIds)),
  liveSettings(closing(["monthly", "trial"])),
  liveSettings({ spots: { capacity: 1 }, pagesOff: ["/vsl", "/challenge"] }),
];

const site = resolveSite(settingsFrom({}));
const designs = new Map(
  site.pages.map((page) => [page.language + JSON.stringify(page.sections), page]),
);

function contextOf(shop, entry) {
  const site = resolveSite(settingsFrom({ ...shop, pages: { "/own": entry } }));
  const counts = { entries: 0, purchases: 1 };
  const now = Date.parse("2026-06-01");
  return { site, page: site.find("/own"), origin: "", now, counts, pixelIds: {} };
}

const pick = (list, number) => list[number % list.length];

function valueFor(option, number) {
  if (option.type === "choice") return pick(option.choices, number).value || undefined;
  if (option.type === "toggle") return pick(["true", false], number);
  if (option.type === "number") return String(pick([option.min, option.max], number));
  if (option.type === "plans") return pick(["lifetime,trial-30", "holiday", "gone"], number);
  if (option.type === "link") return pick(["/go/monthly", "/vsl", "https://x.test/"], number);
  return undefined;
}

/** What the editor lets an operator do, given what it is told. */
const edits = {
  add(sections, kinds, [which, where]) {
    const addable = kinds.filter(({ initial }) => initial);
    return sections.toSpliced(where % (sections.length + 1), 0, pick(addable, which).initial);
  },
  remove(sections, kinds, [which]) {
    const section = pick(sections, which);
    const { isRequired } = kinds.find(({ type }) => type === section.type);
    return isRequired ? sections : sections.toSpliced(which % sections.length, 1);
  },
  move(sections, _, [which, where]) {
    const rest = sections.toSpliced(which % sections.length, 1);
    return rest.toSpliced(where % sections.length, 0, pick(sections, which));
  },
  set(sections, kinds, [which, name, value]) {
    const section = pick(sections, which);
    const option = pick(kinds.find(({ type }) => type === section.type).options, name);
    const changed = option ? { ...section, [option.name]: valueFor(option, value) } : section;
    return sections.with(which % sections.length, JSON.parse(JSON.stringify(changed)));
  },
};

const all = (pattern, html) => Array.from(html.matchAll(pattern), ([, found]) => found);
const markupOf = (html) => html.replace(/<(script|style)\b.*?<\/\1>/gs, "");
const tellingWords = { nl: /\b(het|een|jouw|niet|naar)\b/, en: /\b(the|your|with|from)\b/ };

function expectSound(context, original) {
  const html = markupOf(renderPage(context));
  const ids = all(/\sid="([^"]+)"/g, html);
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
  expect(all(/href="#([^"]*)"/g, html).filter((id) => !ids.includes(id))).toEqual([]);
  expect(html).not.toMatch(/<a(?![^>]*href="[^"])\s|undefined|NaN|\[object|\{\w+\}/);
  expect(all(/(<form[^>]*method="post")/g, html).length).toBeLessThan(2);
  const before = markupOf(renderPage({ ...context, page: context.site.findAny(original.path) }));
  expect(all(/(<h1)/g, html)).toEqual(all(/(<h1)/g, before));
  for (const [language, words] of Object.entries(tellingWords)) {
    if (language !== original.language) expect(html.replace(/<[^>]*>/g, " ")).not.toMatch(words);
  }
}

test("whatever the editor offers leaves a page sound", { timeout: 180_000 }, () => {
  const edit = fc.tuple(
    fc.constantFrom("add", "add", "add", "remove", "remove", "move", "set"),
    fc.array(fc.nat(999), { minLength: 3, maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...designs.values()),
      fc.constantFrom(...shops),
      fc.array(edit, { minLength: 1, maxLength: 15, size: "max" }),
      (original, shop, steps) => {
        let entry = { from: original.path, sections: original.sections };
        for (const [name, numbers] of steps) {
          const kinds = sectionKinds({ site, page: { ...original, sections: entry.sections } });
          entry = { ...entry, sections: edits[name](entry.sections, kinds, numbers) };
        }
        const context = contextOf(shop, entry);
        fc.pre(context.page !== undefined);
        expectSound(context, original);
        if (context.page.gated)
          expectSound({ ...context, access: { status: "admitted" } }, original);
      },
    ),
    { numRuns: 40 },
  );
});
