import { defineSection } from "~/site/define-section";
import { informationCopy } from "./copy";
import { Information } from "./view";

export default defineSection({
  label: { nl: "Waar de informatie vandaan komt", en: "Where the information comes from" },
  group: "content",
  load: (page) => ({ copy: page.copy(informationCopy) }),
  View: Information,
});
