import { defineSection } from "~/site/define-section";
import { informationCopy } from "./copy";
import { Information } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(informationCopy) }),
  View: Information,
});
