import { defineSection } from "~/site/define-section";
import { loadEntry } from "~/site/features/entry/load-entry";
import { Completion } from "./completion.island";
import { completionCopy } from "./copy";

export default defineSection({
  load(page) {
    const { meta, trial, ...copy } = page.copy(completionCopy);
    const trialHref = page.offer("trial").closed ? undefined : page.linkTo("trial");
    return {
      meta,
      copy,
      challengeHref: page.context.page.partOf ?? "/",
      entry: loadEntry(page),
      trial: trialHref ? { ...trial, href: trialHref } : undefined,
      termsHref: page.linkTo("prize-terms"),
    };
  },
  View: Completion,
});
