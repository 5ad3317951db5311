import { defineSection } from "~/site/define-section";
import { notFoundCopy } from "./copy";
import { NotFound } from "./view";

export default defineSection({
  label: { nl: "Niet gevonden", en: "Not found" },
  group: "opening",
  opening: { headline: [], header: "overlaid" },
  load(page) {
    const copy = page.copy(notFoundCopy);
    return { meta: copy.meta, copy };
  },
  View: NotFound,
});
