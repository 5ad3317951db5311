import { isAdmitted } from "~/domain/site/access";
import { defineSection } from "~/site/define-section";
import { grantedCopy } from "~/site/features/granted/copy";
import { accessCopy } from "./copy";
import { Gate } from "./gate.island";

export default defineSection({
  label: { nl: "Toegangscode", en: "Access code" },
  group: "opening",
  isGate: true,
  opening: { headline: ["access.heading"], header: "overlaid" },
  load(page) {
    const { access, exported } = page.context;
    if (isAdmitted(access)) return undefined;
    const { meta, ...copy } = page.copy(accessCopy);
    // An operator who has reworded the count would not expect our words on the last attempt.
    const isOwn = (key: string): boolean =>
      `${page.language}.access.form.${key}` in page.settings.texts;
    if (isOwn("wrong.description") && !isOwn("lastAttempt")) {
      copy.form.lastAttempt = copy.form.wrong.description;
    }
    return { meta, copy, verdict: access, granted: exported && page.copy(grantedCopy) };
  },
  View: Gate,
});
