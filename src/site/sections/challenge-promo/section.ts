import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { challengePromoCopy } from "./copy";
import { ChallengePromo } from "./view";

export default defineSection({
  label: { nl: "Uitnodiging voor de challenge", en: "Invitation to the challenge" },
  group: "offer",
  options: { leadsTo: v.optional(v.string(), "/challenge") },
  load(page, { leadsTo }) {
    const href = page.link(leadsTo);
    return href ? { copy: page.copy(challengePromoCopy), href } : undefined;
  },
  View: ChallengePromo,
});
