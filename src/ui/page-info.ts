import { type Context, createContext, use } from "react";
import type { ImageViews } from "~/domain/pictures/image-views";
import type { PictureView } from "~/domain/pictures/picture";

export interface HeadlineInfo {
  /** The number of characters in a headline of the operator's. */
  length?: number;
  picture?: PictureView;
  /** The operator's words in the opening name a return. */
  quotesReturn?: boolean;
}

/** What any component may know of its page. It is all of the settings that every island is sent. */
export interface PageInfo {
  path: string;
  product: string;
  /** The operator's own images. */
  images: ImageViews;
  /** How its headline differs from the one that its opening was drawn for. */
  headline?: HeadlineInfo;
  /** The operator's words in a step after the first screen name a return. */
  stepsQuoteReturn?: boolean;
  /** A page that is switched off has no link. */
  links: Partial<Record<"home" | "privacy" | "support", string>>;
  copy: {
    risk: string;
    close: string;
    carousel: Record<"previous" | "next" | "pause" | "play" | "slide", string>;
    /** Present only in the static export, where a form cannot post without its script. */
    needsScripts?: string;
  };
}

export const PageInfoContext: Context<PageInfo | null> = createContext<PageInfo | null>(null);

export function usePageInfo(): PageInfo {
  const info = use(PageInfoContext);
  if (!info) throw new Error("usePageInfo needs a PageInfoContext above it.");
  return info;
}
