import { isAdmitted } from "~/domain/site/access";
import { defineSection } from "~/site/define-section";
import { grantedCopy } from "~/site/features/granted/copy";
import { accessCopy } from "./copy";
import { Gate } from "./gate.island";

export default defineSection({
  isGate: true,
  load(page) {
    const { access, exported } = page.context;
    if (isAdmitted(access)) return undefined;
    const { meta, ...copy } = page.copy(accessCopy);
    return { meta, copy, verdict: access, granted: exported && page.copy(grantedCopy) };
  },
  View: Gate,
});
