import type { VideoSource } from "~/domain/site/video-source";
import type { DrawingName } from "~/ui/drawing";
import type { VideoCopy } from "./copy";

export const secondsPerSlide = 7;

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

/** Told how far playback has come, from 0 to 100. */
export type OnProgress = (percent: number) => void;
