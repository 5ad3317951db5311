import type { ReactNode } from "react";
import { JoinButton } from "~/site/features/offer-lock/join-button.island";
import type { JoinView } from "~/site/features/offer-lock/load-join";
import type { ClosedView } from "~/site/features/pricing/closed-notice";
import { ClosedNotice } from "~/site/features/pricing/closed-notice";
import type { VideoView } from "~/site/features/video/load-video";
import { Video } from "~/site/features/video/video.island";
import { Headline } from "~/ui/headline";
import { Wordmark } from "~/ui/wordmark";
import type { TrainingCopy } from "./copy";
import { LockBar } from "./lock-bar.island";

interface TrainingProps {
  copy: Omit<TrainingCopy, "meta">;
  video: VideoView;
  /** Absent when no plan is on sale, which `closed` then says. */
  join?: JoinView;
  closed: ClosedView;
}

export function Training({ copy, video, join, closed }: TrainingProps): ReactNode {
  return (
    <section id="training" className="on-dark pt-4 pb-12 md:pt-5 md:pb-16">
      <div className="wrap text-center">
        <Wordmark />
        <p className="eyebrow mt-6 mb-3 md:mt-8">{copy.hero.eyebrow}</p>
        <Headline
          accent={copy.hero.accent}
          className="heading-1 lg:text-6xl lg:[&>.text-emphasis]:inline"
        >
          {copy.hero.heading}
        </Headline>
        <p className="mt-3 text-balance text-muted md:text-lg">{copy.hero.intro}</p>
      </div>
      <div className="wrap mt-6 max-w-4xl md:mt-8">
        <div className="rounded-2xl ring-1 ring-drawing">
          <Video video={video} opensOffer />
        </div>
        {join ? (
          <div className="mt-6 flex flex-col justify-center gap-x-14 gap-y-5 md:flex-row">
            <LockBar copy={copy.lock} />
            <JoinButton id="vsl-join" {...join} />
          </div>
        ) : (
          <ClosedNotice closed={closed} className="mx-auto mt-8 max-w-md text-center" />
        )}
      </div>
    </section>
  );
}
