import nlPitch from "~/content/nl/pitch";
import nl from "~/content/nl/video";
import { parseVideoSource } from "~/domain/site/video-source";
import { fill } from "~/domain/text/copy";
import { secondsPerSlide, type VideoView } from "~/site/features/video/video-view";
import type { PageSource } from "./page-source.server";

const slideOrder = ["filing", "calendar", "search", "phone", "scales"] as const;

/** The video at this address, or without one the pitch as slides. */
export function loadVideo(page: PageSource, address: string | undefined): VideoView {
  const { notices, ...copy } = page.copy("video", { nl });
  const source = address && parseVideoSource(address);
  if (source) return { copy: { ...copy, notice: notices[source.host] }, source, address };

  const pitch = page.copy("pitch", { nl: nlPitch });
  const slides = slideOrder.map((drawing) => ({ ...pitch[drawing], drawing }));
  const notice = fill(notices.slides, { seconds: slides.length * secondsPerSlide });
  return { copy: { ...copy, notice }, slides };
}
