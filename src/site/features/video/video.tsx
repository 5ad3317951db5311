import { type ReactNode, useCallback } from "react";
import { trackVideoProgress } from "~/browser/tracking/video-events";
import { HostedVideo } from "./hosted-video";
import { SlideShow } from "./slide-show";
import type { OnProgress, VideoView } from "./video-view";

interface VideoProps {
  video: VideoView;
  /** A page that follows the progress also draws it, so the slides then leave out their bar. */
  onProgress?: OnProgress;
}

export function Video({ video, onProgress }: VideoProps): ReactNode {
  const report = useCallback(
    (percent: number): void => {
      trackVideoProgress(percent);
      onProgress?.(percent);
    },
    [onProgress],
  );
  return (
    <div className="on-ink glow overflow-hidden rounded-2xl shadow-lift">
      {"slides" in video ? (
        <SlideShow {...video} onProgress={report} withoutBar={onProgress !== undefined} />
      ) : (
        <HostedVideo {...video} onProgress={report} />
      )}
    </div>
  );
}
