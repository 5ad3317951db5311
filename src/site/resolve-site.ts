import type { Settings } from "~/domain/settings/schema";
import { isSwitchedOn } from "~/domain/site/page-switches";
import { checkoutPreviewRow, notFoundRow, pageRows } from "~/domain/site/routes";
import type { Site } from "~/domain/site/site";
import { optInWording, surveyTexts } from "./texts";

export function resolveSite(settings: Settings): Site {
  const pages = pageRows.filter((page) => isSwitchedOn(page, settings));
  const byPath = new Map(pages.map((page) => [page.path, page]));
  return {
    settings,
    pages,
    allPages: pageRows,
    find: (path) => byPath.get(path),
    findAny: (path) => pageRows.find((page) => page.path === path),
    notFound: notFoundRow,
    checkoutPreview: checkoutPreviewRow,
    optInWording: (language) => optInWording(language, settings),
    surveyTexts: () => surveyTexts(settings),
  };
}
