import type { PageInfo } from "~/ui/page-info";
import type { ErrorScreenCopy } from "./error-screen";

/** What a page's islands hydrate from. */
export interface PageJson {
  info: PageInfo;
  errorCopy: ErrorScreenCopy;
  islands: { source: string; props: object }[];
}
