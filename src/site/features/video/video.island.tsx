import { type ReactNode, useCallback } from "react";
import { trackVideoProgress } from "~/browser/tracking/video-events";
import { reportProgress } from "~/site/features/offer-lock/offer-lock";
import { island } from "~/ui/island";
import { HostedVideo } from "./hosted-video";
import type { VideoView } from "./load-video";
import { SlideShow } from "./slide-show";

interface VideoProps {
  video: VideoView;
  /** Watching opens the page's offer. The lock's bar then shows the progress, and the slides none. */
  opensOffer?: boolean;
}

export const Video = island(function Video({ video, opensOffer = false }: VideoProps): ReactNode {
  const report = useCallback(
    (percent: number): void => {
      trackVideoProgress(percent);
      if (opensOffer) reportProgress(percent);
    },
    [opensOffer],
  );
  return (
    <div className="on-dark glow overflow-hidden rounded-2xl shadow-lift">
      {"slides" in video ? (
        <SlideShow {...video} onProgress={report} withoutBar={opensOffer} />
      ) : (
        <HostedVideo {...video} onProgress={report} />
      )}
    </div>
  );
});
