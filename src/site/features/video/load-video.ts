import { parseVideoSource, type VideoSource } from "~/domain/site/video-source";
import { fill } from "~/domain/text/copy";
import type { PageSource } from "~/site/page-source";
import type { DrawingName } from "~/ui/drawing";
import { pitchCopy, type VideoCopy, videoCopy } from "./copy";
import { secondsPerSlide } from "./use-playback";

export type PlayerCopy = Omit<VideoCopy, "notices"> & { notice: string };

export interface Slide {
  heading: string;
  text: string;
  drawing: DrawingName;
}

export type VideoView = { copy: PlayerCopy } & (
  | { slides: Slide[] }
  | { source: VideoSource; address: string }
);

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
