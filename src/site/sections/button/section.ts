import { splitLink } from "~/domain/settings/link";
import { planAt } from "~/domain/site/page";
import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { linesOf } from "~/site/features/band/lines";
import { linkOption } from "~/site/options";
import { buttonCopy } from "./copy";
import { loadTarget } from "./target";
import { Button } from "./view";

export default defineSection({
  label: { nl: "Oproep met knop", en: "Call to action" },
  group: "offer",
  options: {
    link: linkOption({
      nl: "Link (leeg: naar het formulier of de prijzen)",
      en: "Link (empty: to the form or the prices)",
    }),
    background: background("dark"),
  },
  isRepeatable: true,
  sells: ({ link = "" }) => [planAt(splitLink(link).path)].filter((plan) => plan !== undefined),
  load(page, { link, background }) {
    const target = loadTarget(page, link);
    const { body, ...copy } = page.copy(buttonCopy);
    return target && copy.label
      ? { copy, paragraphs: linesOf(body), target, background }
      : undefined;
  },
  View: Button,
});
