import { imageViews } from "~/domain/pictures/image-views";
import { pictureView } from "~/domain/pictures/picture";
import { riskLine } from "~/domain/text/risk-line";
import type { PageSource } from "~/site/page-source";
import type { HeadlineInfo, PageInfo } from "~/ui/page-info";
import { exportedCopy, siteCopy } from "./copy";
import type { LoadedSection } from "./load-section";

function headlineInfo(
  page: PageSource,
  sections: readonly LoadedSection[],
): HeadlineInfo | undefined {
  const { headline, picture } = page.context.page;
  const info: HeadlineInfo = {
    length: page.ownText(headline)?.length,
    picture: picture === undefined ? undefined : pictureView(picture),
    quotesReturn: sections.some((each) => each.opening && each.quotesReturn) || undefined,
  };
  return Object.values(info).some(Boolean) ? info : undefined;
}

export function pageInfo(page: PageSource, sections: readonly LoadedSection[]): PageInfo {
  const { exported } = page.context;
  const { risk: reworded, exampleFigures, close, carousel } = page.copy(siteCopy);
  const risk = riskLine(reworded, siteCopy.translations[page.language]?.risk ?? "");
  return {
    path: page.context.page.path,
    product: page.settings.brand.name,
    images: imageViews(page.settings.images, exported?.images),
    headline: headlineInfo(page, sections),
    stepsQuoteReturn: page.stepsQuoteReturn || undefined,
    links: {
      home: page.linkTo("home"),
      privacy: page.linkTo("privacy"),
      support: page.linkTo("support"),
    },
    copy: {
      risk: page.live ? risk : `${exampleFigures} ${risk}`,
      close,
      carousel,
      ...(exported && page.copy(exportedCopy)),
    },
  };
}
