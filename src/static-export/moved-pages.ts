import type { Site } from "~/domain/site/site";

/** A file host cannot redirect, so the page does. Only its script can take the query along. */
function forwardingPage(path: string, language: string): string {
  return [
    `<!DOCTYPE html><html lang="${language}"><head><meta charset="utf-8"><title>${path}</title>`,
    '<meta name="robots" content="noindex">',
    `<script>location.replace("${path}" + location.search + location.hash)</script>`,
    `<noscript><meta http-equiv="refresh" content="0; url=${path}"></noscript>`,
    `</head><body><a href="${path}">${path}</a></body></html>`,
  ].join("");
}

/** The HTML for each former address of a page that is switched on. */
export function movedPages({ pages }: Site): [former: string, html: string][] {
  return pages.flatMap(({ path, language, formerly = [] }) =>
    formerly.map((former): [string, string] => [former, forwardingPage(path, language)]),
  );
}
