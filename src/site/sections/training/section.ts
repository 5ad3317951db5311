import { formatPercent } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { loadJoin } from "~/site/features/offer-lock/load-join";
import { unlocksAt } from "~/site/features/offer-lock/offer-lock";
import { loadClosed } from "~/site/features/pricing/closed-notice";
import { loadVideo } from "~/site/features/video/load-video";
import { trainingCopy } from "./copy";
import { Training } from "./view";

/** The video that opens the offer as it plays. */
export default defineSection({
  label: { nl: "Opening met video", en: "Hero with video" },
  group: "opening",
  sells: (_, listed) => listed,
  opening: { headline: ["video-sales.hero.heading"], accent: ["video-sales.hero.accent"] },
  needs: ["dual-offer"],
  load(page) {
    const threshold = formatPercent(unlocksAt, page.language);
    const { meta, ...copy } = page.copy(trainingCopy, { threshold });
    const video = loadVideo(page, page.settings.videos.vsl);
    return {
      meta,
      copy,
      video: { ...video, copy: { ...video.copy, title: copy.hero.poster } },
      join: loadJoin(page),
      closed: loadClosed(page),
    };
  },
  View: Training,
});
