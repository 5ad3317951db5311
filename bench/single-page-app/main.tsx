// The baseline: our own pages as one bundle of every route and all copy, rendered in the browser.
import { createRoot } from "react-dom/client";
import "~/app/styles/site.css";
import type { PageTemplate } from "~/app/template";
import type { Settings } from "~/domain/settings/schema";
import { findRow, notFoundRow } from "~/domain/site/routes";
import { PreviewRibbon } from "~/ui/preview-ribbon";
import { SiteContext } from "~/ui/site-context";

/** Filled in by the build, so that the baseline does not pay for reading settings. */
declare const SETTINGS: Settings;

const templates = import.meta.glob<PageTemplate<object>>("../../src/app/templates/*.ts", {
  eager: true,
  import: "default",
});
const row = findRow(location.pathname) ?? notFoundRow("nl");
const { Page, load } = templates[
  `../../src/app/templates/${row.template}.ts`
] as PageTemplate<object>;
const { site, props } = load({
  row,
  settings: SETTINGS,
  origin: location.origin,
  now: Date.now(),
  counts: { entries: 0 },
  pixelIds: {},
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <SiteContext value={site}>
    <PreviewRibbon />
    <Page {...props} />
  </SiteContext>,
);
