import type { Renderers } from "~/domain/site/page-context";

/** Loaded on demand, so that commands which show no page never load React. */
export function loadRenderers(): Promise<Renderers> {
  return import("~/site/render/render-page");
}
