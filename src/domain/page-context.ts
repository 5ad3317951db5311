import type { Access } from "./access";
import type { PixelIds } from "./ad-platforms";
import type { RenderScreen } from "./admin/screens";
import type { Language } from "./language";
import type { FormOutcome } from "./lead-request";
import type { PageRow } from "./routes";
import type { Settings } from "./settings/schema";

/** What has been taken of this month's capacities. */
export interface MonthlyCounts {
  entries: number;
  /** Unknown until a checkout provider reports payments. */
  purchases?: number;
}

/** Everything a page is rendered from. */
export interface PageContext {
  row: PageRow;
  settings: Settings;
  /** The public address, without a trailing slash. */
  origin: string;
  now: number;
  counts: MonthlyCounts;
  pixelIds: PixelIds;
  /** Present only on the personal reply to a post without scripts. */
  outcome?: FormOutcome;
  /** Present only on a personal reply of the gated page. */
  access?: Access;
}

/** What the build of `app` gives the server and the static export. */
export interface Renderers {
  /** Throws when the page cannot be made. */
  renderPage(context: PageContext): string;
  renderErrorPage(language: Language): string;
  renderScreen: RenderScreen;
}
