import type { ReactNode } from "react";
import { Capitol } from "~/ui/capitol";

/** A letter from Washington, rising from its sealed envelope. */
export function WelcomeLetter({ className }: { className: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 400 380"
      aria-hidden="true"
      fill="none"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d="M30 190L200 70l170 120v170H30z" className="fill-dark stroke-field" />
      <g className="motion-safe:animate-rise">
        <rect x="68" y="14" width="264" height="320" rx="10" className="fill-light" />
        <rect x="80" y="26" width="240" height="296" rx="4" className="stroke-accent" />
        <svg x="120" y="38" width="160" height="150" aria-hidden="true">
          <Capitol className="text-drawing" />
        </svg>
        <path d="M128 208h144M156 226h88" strokeWidth="4" className="stroke-drawing/35" />
      </g>
      <path
        d="M30 190l170 108l170-108v172q0 12-12 12H42q-12 0-12-12z"
        className="fill-dark-raised stroke-field"
      />
      <path d="M34 370l126-97M366 370l-126-97" className="stroke-field" />
      <circle cx="200" cy="296" r="40" className="fill-accent" />
      <circle cx="200" cy="296" r="33" strokeDasharray="0.5 4.5" className="stroke-on-accent" />
      <path d="M185 297l11 11l20-23" strokeWidth="4.5" className="stroke-on-accent" />
      <path d="M44 112l-22-10M48 78L32 60M356 112l22-10M352 78l16-18" className="stroke-accent" />
    </svg>
  );
}
