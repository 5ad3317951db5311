import { defineSection } from "~/site/define-section";
import { flowCopy } from "./copy";
import { FlowDiagram } from "./view";

export default defineSection({
  load: (page) => ({ copy: page.copy(flowCopy) }),
  View: FlowDiagram,
});
