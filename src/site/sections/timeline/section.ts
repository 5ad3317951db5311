import { defineSection } from "~/site/define-section";
import { shaded } from "~/site/options";
import { timelineCopy } from "./copy";
import { Timeline } from "./view";

export default defineSection({
  label: { nl: "Tijdlijn", en: "Timeline" },
  group: "content",
  options: { shaded },
  load: (page, { shaded }) => ({ copy: page.copy(timelineCopy), shaded }),
  View: Timeline,
});
