import type { ReactNode } from "react";
import type { VideoView } from "~/site/features/video/load-video";
import { Video } from "~/site/features/video/video.island";
import { SectionHeading, type SectionIntro } from "~/ui/section-heading";

export function VideoSection({ copy, video }: { copy: SectionIntro; video: VideoView }): ReactNode {
  return (
    <section className="wrap pb-16 md:pb-24">
      <SectionHeading copy={copy} className="mb-8" />
      <Video video={video} />
    </section>
  );
}
