import { defineSection } from "~/site/define-section";
import { grantedCopy } from "~/site/features/granted/copy";
import { signalsHeroCopy } from "./copy";
import { SignalsHero } from "./view";

export default defineSection({
  load(page) {
    const { meta, hero } = page.copy(signalsHeroCopy);
    const { trades } = page.settings;
    return {
      meta,
      copy: hero,
      hasSample: !page.live || trades.some(({ source }) => source !== undefined),
      granted: page.context.access?.status === "granted" ? page.copy(grantedCopy) : undefined,
    };
  },
  View: SignalsHero,
});
