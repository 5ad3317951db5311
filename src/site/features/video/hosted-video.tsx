import { type ReactNode, useState } from "react";
import type { VideoSource } from "~/domain/site/video-source";
import { showToast } from "~/ui/toast";
import type { PlayerCopy } from "./load-video";
import { PlayerFrame } from "./player-frame";
import { Poster } from "./poster";
import type { OnProgress } from "./use-playback";

interface HostedVideoProps {
  copy: PlayerCopy;
  source: VideoSource;
  address: string;
  onProgress: OnProgress;
}

/** The player takes the place of the button that had the focus. */
function takeFocus(player: HTMLElement | null): void {
  player?.focus({ preventScroll: true });
}

/** Nothing is requested from the video's host before the visitor taps the poster. */
export function HostedVideo({ copy, source, address, onProgress }: HostedVideoProps): ReactNode {
  const [started, setStarted] = useState(false);

  function onError(): void {
    setStarted(false);
    showToast("error", { title: copy.failed });
  }

  return (
    <div className="relative">
      <Poster
        copy={copy}
        address={address}
        onPlay={() => setStarted(true)}
        className={`min-h-72 w-full md:aspect-video ${started ? "invisible" : ""}`}
      />
      {started && source.host === "file" && (
        // biome-ignore lint/a11y/useMediaCaption: the file is the operator's, and carries its own.
        <video
          ref={takeFocus}
          src={source.src}
          aria-label={copy.title}
          controls
          autoPlay
          playsInline
          onError={onError}
          onTimeUpdate={({ currentTarget: { currentTime, duration } }) => {
            if (duration > 0) onProgress((currentTime / duration) * 100);
          }}
          className="absolute inset-0 size-full"
        />
      )}
      {started && source.host !== "file" && (
        <PlayerFrame
          host={source.host}
          src={source.src}
          title={copy.title}
          onProgress={onProgress}
        />
      )}
    </div>
  );
}
