import { parseVideoSource } from "~/domain/site/video-source";
import { fill } from "~/domain/text/copy";
import type { PageSource } from "~/site/page-source";
import { pitchCopy, videoCopy } from "./copy";
import { secondsPerSlide, type VideoView } from "./video-view";

const slideOrder = ["filing", "calendar", "search", "phone", "scales"] as const;

/** The video at this address, or without one the pitch as slides. */
export function loadVideo(page: PageSource, address: string | undefined): VideoView {
  const { notices, ...copy } = page.copy(videoCopy);
  const source = address && parseVideoSource(address);
  if (source) return { copy: { ...copy, notice: notices[source.host] }, source, address };

  const pitch = page.copy(pitchCopy);
  const slides = slideOrder.map((drawing) => ({ ...pitch[drawing], drawing }));
  const notice = fill(notices.slides, { seconds: slides.length * secondsPerSlide });
  return { copy: { ...copy, notice }, slides };
}
