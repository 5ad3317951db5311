import { type ReactNode, useEffect, useRef } from "react";
import type { FramedHost } from "./player-protocols";
import type { OnProgress } from "./use-playback";

interface PlayerFrameProps {
  host: FramedHost;
  src: string;
  title: string;
  /** Must be a stable function: a new one starts the exchange with the player over. */
  onProgress: OnProgress;
}

/** YouTube's or Vimeo's own player. It is rendered only after a tap, so never on the server. */
export function PlayerFrame({ host, src, title, onProgress }: PlayerFrameProps): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);

  useEffect(() => frame.current?.focus({ preventScroll: true }), []);

  useEffect(() => {
    const following = import("./follow-player").then(
      ({ followPlayer }) => frame.current && followPlayer(frame.current, host, onProgress),
      // The video plays on without its progress.
      () => null,
    );
    return () => void following.then((stop) => stop?.());
  }, [host, onProgress]);

  return (
    <iframe
      ref={frame}
      src={host === "youtube" ? `${src}&origin=${encodeURIComponent(location.origin)}` : src}
      title={title}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      className="absolute inset-0 size-full"
    />
  );
}
