import { defineSection } from "~/site/define-section";
import { flowCopy } from "./copy";
import { FlowDiagram } from "./view";

export default defineSection({
  label: { nl: "Van Washington tot strandstoel", en: "From Washington to the beach" },
  group: "content",
  load: (page) => (page.offer("holiday").closed ? undefined : { copy: page.copy(flowCopy) }),
  View: FlowDiagram,
});
