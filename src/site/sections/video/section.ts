import { defineSection } from "~/site/define-section";
import { loadVideo } from "~/site/features/video/load-video";
import { videoIntroCopy } from "./copy";
import { VideoSection } from "./view";

export default defineSection({
  label: { nl: "Video", en: "Video" },
  group: "content",
  load: (page) => ({
    copy: page.copy(videoIntroCopy),
    video: loadVideo(page, page.settings.videos.main),
  }),
  View: VideoSection,
});
