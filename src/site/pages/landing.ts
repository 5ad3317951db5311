import type { PageData } from "~/domain/site/page";
import type { Language } from "~/domain/text/language";

const dutch: PageData = {
  path: "/",
  language: "nl",
  role: "home",
  indexable: true,
  funnel: "homeVideo",
  sections: [
    { type: "exit-popup" },
    { type: "header", menu: true },
    { type: "hero" },
    { type: "latest-trades", shaded: true },
    { type: "timeline" },
    { type: "video" },
    { type: "benefits" },
    { type: "performers" },
    { type: "information" },
    { type: "how-it-works" },
    { type: "cases" },
    { type: "testimonials", ownOnly: true, shaded: true },
    { type: "membership" },
    { type: "faq", about: "membership" },
    { type: "sticky-bar" },
  ],
};

function international(language: Language): PageData {
  return {
    path: `/${language}`,
    language,
    role: "home",
    indexable: true,
    sections: [
      { type: "header", menu: true },
      { type: "hero" },
      { type: "latest-trades" },
      { type: "benefits" },
      { type: "performers" },
      { type: "information" },
      { type: "how-it-works" },
      { type: "timeline", shaded: true },
      { type: "testimonials", ownOnly: true },
      { type: "membership", anchor: "checkout", buttonId: "cta-access" },
      { type: "faq", about: "membership" },
    ],
  };
}

export const landingPages: PageData[] = [
  dutch,
  ...(["en", "fr", "de"] as const).map(international),
];
