import fc from "fast-check";
import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { parseVideoSource } from "./video-source";

test.each([
  "https://www.youtube.com/watch?v=abcDEF_12-3&t=4s",
  "https://m.youtube.com/watch?feature=share&v=abcDEF_12-3",
  "https://youtu.be/abcDEF_12-3?si=tracking",
  "https://www.youtube.com/shorts/abcDEF_12-3",
  "https://www.youtube-nocookie.com/embed/abcDEF_12-3/",
])("%s plays in YouTube's player without cookies", (address) => {
  expect(parseVideoSource(address)).toEqual({
    host: "youtube",
    src: "https://www.youtube-nocookie.com/embed/abcDEF_12-3?autoplay=1&playsinline=1&rel=0&enablejsapi=1",
  });
});

test.each([
  ["https://vimeo.com/123456", ""],
  ["https://vimeo.com/channels/staff/123456?share=copy", ""],
  ["https://vimeo.com/channels/777/123456", ""],
  ["https://vimeo.com/showcase/777/video/123456", ""],
  ["https://vimeo.com/showcase/777?video=123456", ""],
  ["https://vimeo.com/event/777/videos/123456", ""],
  ["https://vimeo.com/123456/9f8e7d", "&h=9f8e7d"],
  ["https://player.vimeo.com/video/123456?h=9f8e7d", "&h=9f8e7d"],
])("%s plays in Vimeo's player without tracking", (address, key) => {
  expect(parseVideoSource(address)).toEqual({
    host: "vimeo",
    src: `https://player.vimeo.com/video/123456?dnt=1&autoplay=1${key}`,
  });
});

test.each(["https://cdn.example.com/pitch.mp4?v=2", "https://notyoutube.com/watch?v=abcDEF_12-3"])(
  "%s is a file",
  (src) => expect(parseVideoSource(src)).toEqual({ host: "file", src }),
);

test.each(["https://www.youtube.com/@channel", "https://youtu.be/", "https://vimeo.com/someone"])(
  "%s names no video",
  (address) => expect(parseVideoSource(address)).toBeUndefined(),
);

test.each([
  "https://vimeo.com/showcase/777",
  "https://vimeo.com/album/777/",
  "https://vimeo.com/event/777",
  "https://vimeo.com/event/777/9f8e7d",
  "https://vimeo.com/channels/777",
  "https://vimeo.com/groups/777",
  "https://vimeo.com/user/5/folder/777",
  "https://www.youtube.com/embed/videoseries?list=PL1",
  "https://www.youtube.com/embed/live_stream?channel=UC1",
])("%s is not embedded as a video, but settings that hold it still load", (main) => {
  expect(parseVideoSource(main)).toBeUndefined();
  expect(settingsFrom({ videos: { main } }).videos.main).toBe(main);
});

test("whatever stands for the id, only a clean one reaches the player", () => {
  const ids = fc.oneof(fc.string(), fc.stringMatching(/^[\w-]{11}[/?&.]?\w?$/));
  fc.assert(
    fc.property(ids, (id) => {
      const source = parseVideoSource(`https://youtube.com/watch?v=${encodeURIComponent(id)}`);
      if (source) expect(source.src).toMatch(/\.com\/embed\/[\w-]{11}\?autoplay=1&[\w=&]+$/);
    }),
  );
});
