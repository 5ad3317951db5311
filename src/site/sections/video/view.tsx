import type { ReactNode } from "react";
import { Video } from "~/site/features/video/video.island";
import type { VideoView } from "~/site/features/video/video-view";
import type { SectionIntro } from "~/ui/section-heading";
import { SectionHeading } from "~/ui/section-heading";

export function VideoSection({ copy, video }: { copy: SectionIntro; video: VideoView }): ReactNode {
  return (
    <section className="wrap pb-16 md:pb-24">
      <SectionHeading copy={copy} className="mb-8" />
      <Video video={video} />
    </section>
  );
}
