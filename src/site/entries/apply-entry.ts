import type { PageData, PageForm } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";
import { sectionTypes } from "~/site/read-sections";
import { checkSections } from "./check-sections";
import { createCheckMemo, type Refuse } from "./refuse";

const nextDelayMs = 1500;

/** The form of a page that started without one. Its leads go where those of a capture page go. */
function firstForm({ path, language }: PageData): PageForm {
  const source = path.slice(1).replace(/\W/g, "_") || "home";
  const flow = language === "nl" ? "capture" : "join";
  return { rules: "first-name", source, flow, payload: "plain" };
}

function formOf(page: PageData, entry: PageEntry, refuse: Refuse): PageForm | undefined {
  if (!page.sections.some(({ type }) => sectionTypes.get(type)?.hasForm)) {
    // An entry with sections may have lost its form in the editor, and get it back with an undo.
    const unused = entry.sections ? [] : (["source", "next", "fields"] as const);
    for (const key of unused.filter((name) => entry[name]?.length)) {
      refuse([key], {
        nl: `${page.path} heeft geen formulier. Voeg er een toe, of laat dit weg.`,
        en: `${page.path} has no form. Add one, or leave this out.`,
      });
    }
    return undefined;
  }
  const form = page.form ?? firstForm(page);
  const { source = form.source, fields = form.fields, next } = entry;
  if (next === undefined) return { ...form, source, fields };
  if (page.events) {
    refuse(["next"], {
      nl: `Na het formulier gaat ${page.path} zelf verder met de volgende stappen.`,
      en: `After its form, ${page.path} carries on with steps of its own.`,
    });
  }
  const delayMs = form.next?.delayMs ?? nextDelayMs;
  return { ...form, source, fields, next: { path: next, delayMs } };
}

function changePage(start: PageData, entry: PageEntry, refuse: Refuse): PageData {
  const { from, formerly, source, next, fields, sections, ...shown } = entry;
  for (const [index, { when }] of (entry.ads ?? []).entries()) {
    if (Object.values(when).some(Boolean)) continue;
    refuse(["ads", index, "when"], {
      nl: "Noem minstens één tag waaraan deze advertentie te herkennen is, zoals utm_content.",
      en: "Name at least one tag that tells this ad apart, such as utm_content.",
    });
  }
  const page = {
    ...start,
    ...Object.fromEntries(Object.entries(shown).filter(([, value]) => value !== undefined)),
    sections: sections ? checkSections(start, sections, refuse) : start.sections,
  };
  return { ...page, form: formOf(page, entry, refuse) };
}

const pages = createCheckMemo<PageData>();

/** The page as an entry changes it. It is the same object while neither of the two changes. */
export function applyEntry(start: PageData, entry: PageEntry, refuse: Refuse): PageData {
  const inputs = [...Object.keys(start), ...Object.values(start)];
  return pages(entry, inputs, refuse, (refuseOnce) => changePage(start, entry, refuseOnce));
}
