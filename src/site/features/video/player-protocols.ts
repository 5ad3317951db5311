import type { VideoHost } from "~/domain/site/video-source";

export type FramedHost = Exclude<VideoHost, "file">;

/** What one message from a player means. */
export interface Reading {
  /** The player has heard the greeting. */
  connected?: boolean;
  reply?: unknown;
  /** From 0 to 100. */
  percent?: number;
}

export interface PlayerProtocol {
  greeting: unknown;
  read: (message: unknown) => Reading;
}

/** Players send objects or their JSON. Anything else has no fields. */
function fieldsOf(message: unknown): Record<string, unknown> {
  try {
    return { ...(typeof message === "string" ? JSON.parse(message) : message) };
  } catch {
    return {};
  }
}

function percentOf(part: unknown, whole: unknown): number | undefined {
  if (typeof part !== "number" || typeof whole !== "number" || !(whole > 0)) return undefined;
  const percent = (part / whole) * 100;
  return percent >= 0 ? Math.min(100, percent) : undefined;
}

const youtubeEnded = 0;

function youtube(): PlayerProtocol {
  // A delivery holds only what changed, so most lack the duration.
  let duration: unknown;
  return {
    greeting: JSON.stringify({ event: "listening", id: 1, channel: "widget" }),
    read(message: unknown): Reading {
      const { event, info } = fieldsOf(message);
      if (event !== "initialDelivery" && event !== "infoDelivery") return {};
      const changed = fieldsOf(info);
      duration = changed.duration ?? duration;
      const ended = changed.playerState === youtubeEnded;
      return { connected: true, percent: ended ? 100 : percentOf(changed.currentTime, duration) };
    },
  };
}

function vimeo(): PlayerProtocol {
  return {
    greeting: { method: "ping" },
    read(message: unknown): Reading {
      const { event, method, data } = fieldsOf(message);
      if (event === "ready" || method === "ping") {
        return { connected: true, reply: { method: "addEventListener", value: "timeupdate" } };
      }
      // Vimeo's `percent` is a fraction.
      return event === "timeupdate" ? { percent: percentOf(fieldsOf(data).percent, 1) } : {};
    },
  };
}

/** The messages that the hosts' own scripts exchange with their frames, without those scripts. */
export const playerProtocols: Record<FramedHost, () => PlayerProtocol> = { youtube, vimeo };
