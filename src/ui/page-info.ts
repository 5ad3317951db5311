import { type Context, createContext, use } from "react";
import type { ImageViews } from "~/domain/pictures/image-views";

/** What any component may know of its page. It is all of the settings that every island is sent. */
export interface PageInfo {
  path: string;
  product: string;
  /** The operator's own images. */
  images: ImageViews;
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
