import { defineSection } from "~/site/define-section";
import { Completion } from "./completion.island";
import { completionCopy } from "./copy";

export default defineSection({
  load(page) {
    const { meta, ...copy } = page.copy(completionCopy);
    return {
      meta,
      copy,
      challengeHref: page.context.page.partOf ?? "/",
      // Friends come from a chat, not from the ad campaign that brought this visitor.
      address: page.context.origin + page.linkTo("challenge"),
      trialHref: page.offer("trial").closed ? undefined : page.linkTo("trial"),
      termsHref: page.linkTo("prize-terms"),
      exported: page.context.exported !== undefined,
    };
  },
  View: Completion,
});
