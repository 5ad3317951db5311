import type { ReactNode } from "react";
import type { Page, PageRole } from "~/domain/site/page";
import type { pageListCopy } from "./copy";

export type PageKind = keyof typeof pageListCopy.nl.kinds;

const byRole: Partial<Record<PageRole, PageKind>> = {
  home: "home",
  challenge: "challenge",
  trial: "trial",
  "video-sales": "video",
};

/** What a marketer would call this page. The service pages go by their address alone. */
export function kindOf({ role, gated, funnel, sections, sells }: Page): PageKind | undefined {
  if (gated) return "gated";
  if (funnel === "questionnaire") return "trial";
  if (funnel === "capture")
    return sections.some(({ type }) => type === "capture") ? "capture" : "letter";
  return (role && byRole[role]) ?? (sells.length > 0 ? "offer" : undefined);
}

/** Each is the headline, the rest of the page, and its main button. */
const sketches: Record<PageKind, [string, string, string]> = {
  capture: ["M9 13h22M9 19h14", "M9 28h30v7H9zM9 39h30v7H9z", "M11 54h26"],
  letter: ["M9 13h30M9 19h20", "M9 28h30M9 33h30M9 38h24M9 43h28", "M11 54h26"],
  home: ["M9 13h26M9 19h18", "M9 38h13v18H9zM26 38h13v18H26z", "M11 29h12"],
  challenge: ["M9 19h26M15 30h18", "M9 10h30M9 42h30M22 39v6", "M11 54h26"],
  trial: [
    "M9 13h26",
    "M9 22h3v3H9zM16 23.5h22M9 31h3v3H9zM16 32.5h17M9 40h3v3H9zM16 41.5h20",
    "M11 54h26",
  ],
  offer: ["M9 13h22", "M9 21h30v10H9zM9 35h30v10H9zM13 26h10M13 40h10", "M11 54h26"],
  video: ["M9 13h26", "M9 22h30v21H9zM21 28l8 4.5-8 4.5z", "M11 54h26"],
  gated: ["M13 13h22", "M16 32h16v12H16zM19 32v-4a5 5 0 0 1 10 0v4", "M11 54h26"],
};

const plainText: [string, string, string] = [
  "M9 13h20",
  "M9 24h30M9 30h30M9 36h24M9 45h30M9 51h18",
  "",
];

export function Sketch({ kind, className }: { kind?: PageKind; className: string }): ReactNode {
  const [headline, rest, button] = kind ? sketches[kind] : plainText;
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 48 64"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`shrink-0 ${className}`}
    >
      <rect width="48" height="64" rx="7" className="fill-dark" />
      <path d={headline} strokeWidth="3" className="stroke-surface" />
      <path d={rest} strokeWidth="1.25" className="stroke-surface opacity-55" />
      <path d={button} strokeWidth="6" className="stroke-accent" />
    </svg>
  );
}
