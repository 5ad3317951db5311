import { track } from "./analytics";

const milestoneEvery = 25;

let progress = 0;
let milestone = -1;

/** Where the page's video is now, in whole percents. */
export function watched(): { video_progress: number } {
  return { video_progress: progress };
}

/** Tracks the start and each quarter of the page's video, once. */
export function trackVideoProgress(percent: number): void {
  progress = Math.floor(percent);
  const reached = progress - (progress % milestoneEvery);
  if (percent === 0 || reached <= milestone) return;
  milestone = reached;
  track("video_progress", { video_progress: reached });
}
