import { loadClaim } from "~/app/loading/claims.server";
import { loadLanding } from "~/app/loading/landing.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { loadVideo } from "~/app/loading/video.server";
import { template } from "~/app/template";
import nl from "~/content/nl/landing";
import type { PageContext } from "~/domain/site/page-context";
import { MainLandingPage, type MainLandingPageProps } from "~/pages/landing/main-landing-page";

function load(context: PageContext): PageData<MainLandingPageProps> {
  return loadPage(context, (page) => {
    const copy = page.copy("landing", { nl });
    return {
      ...loadLanding(page, copy),
      copy,
      video: loadVideo(page, page.settings.videos.main),
      cases: (["case1", "case2", "case3"] as const).flatMap((id) => {
        const profit = loadClaim(page, id);
        return profit ? { id, profit } : [];
      }),
    };
  });
}

export default template(MainLandingPage, load);
