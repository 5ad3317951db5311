import type { Site } from "~/domain/site/site";
import { namesCollection } from "~/domain/site/video-source";
import { type Finding, prompt } from "./finding";

export function unplayableVideos({ settings: { videos } }: Site): Finding[] {
  return Object.entries(videos).flatMap(([key, address]) => {
    if (!address || !namesCollection(address)) return [];
    return {
      topic: "video",
      message: `videos.${key} names a showcase, event or playlist rather than one video, so the page shows slides in its place.`,
      set: { [`videos.${key}`]: prompt("the address of one video") },
    };
  });
}
