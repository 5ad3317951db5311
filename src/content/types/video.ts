import type { VideoHost } from "~/domain/site/video-source";

export interface VideoCopy {
  title: string;
  play: string;
  pause: string;
  replay: string;
  progress: string;
  /** On the poster: whose player a tap loads. `slides` has `{seconds}`. */
  notices: Record<VideoHost | "slides", string>;
  failed: string;
}

export interface SlideCopy {
  heading: string;
  text: string;
}

/** The presentation that stands in for a video. Each key names the slide's drawing. */
export type PitchCopy = Record<"filing" | "calendar" | "search" | "phone" | "scales", SlideCopy>;
