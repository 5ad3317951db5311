export type VideoHost = "youtube" | "vimeo" | "file";

export interface VideoSource {
  host: VideoHost;
  /** What the frame or video element loads. */
  src: string;
}

const youtubeHosts = /(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const vimeoHosts = /(^|\.)vimeo\.com$/;

/** Paths whose last part looks like a video's id, but is that of a list or a live event. */
const youtubeCollection = /^\/embed\/(videoseries|live_stream)\/?$/;
const vimeoCollection =
  /^\/((showcase|album|groups|channels|ondemand)\/\d+|event\/\d+(\/[\da-f]+)?|.*\/(folders?|showcases|events)\/\d+)\/?$/;

export function namesCollection(address: string): boolean {
  const { hostname, pathname, searchParams } = new URL(address);
  if (youtubeHosts.test(hostname)) return youtubeCollection.test(pathname);
  return vimeoHosts.test(hostname) && vimeoCollection.test(pathname) && !chosenVideo(searchParams);
}

/** A showcase's address can say which of its videos is open. */
function chosenVideo(query: URLSearchParams): string | undefined {
  return /^\d+$/.exec(query.get("video") ?? "")?.[0];
}

function youtubePlayer({ pathname, searchParams }: URL): string | undefined {
  const path = searchParams.has("v") ? `/${searchParams.get("v")}` : pathname;
  const id = /^(?:\/(?:embed|shorts|live))?\/([\w-]{11})\/?$/.exec(path)?.[1];
  return (
    id &&
    `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&playsinline=1&rel=0&enablejsapi=1`
  );
}

function vimeoPlayer({ pathname, searchParams }: URL): string | undefined {
  const path = vimeoCollection.test(pathname)
    ? `/${chosenVideo(searchParams)}`
    : pathname.replace(/^\/channels\/[^/]+/, "");
  const [, id, keyInPath] = /\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(path) ?? [];
  if (!id) return undefined;
  const query = new URLSearchParams({ dnt: "1", autoplay: "1" });
  // An unlisted video plays only with its key.
  const key = searchParams.get("h") ?? keyInPath;
  if (key) query.set("h", key);
  return `https://player.vimeo.com/video/${id}?${query}`;
}

/** Undefined for a YouTube or Vimeo address that names no video, such as a channel's. */
export function parseVideoSource(address: string): VideoSource | undefined {
  if (namesCollection(address)) return undefined;
  const url = new URL(address);
  const from = (host: VideoHost, src?: string): VideoSource | undefined =>
    src ? { host, src } : undefined;
  if (youtubeHosts.test(url.hostname)) return from("youtube", youtubePlayer(url));
  if (vimeoHosts.test(url.hostname)) return from("vimeo", vimeoPlayer(url));
  return from("file", url.href);
}
