import type { ReactNode } from "react";

/** An open dossier with a dotted outline where its sheet should be. */
export function EmptyFolder({ className }: { className: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 400 320"
      aria-hidden="true"
      fill="none"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`stroke-field ${className}`}
    >
      <path d="M24 296V88q0-10 10-10h84q6 0 10 5l14 19h194q10 0 10 10v184z" className="fill-dark" />
      <g transform="rotate(6 230 130)" strokeDasharray="1 7" className="stroke-muted">
        <path d="M150 220V14h124l36 36v170M274 14v36h36M174 50h60M174 76h108M174 124h108M174 148h72" />
      </g>
      <path
        d="M24 296l34-124q2-8 11-8h317q10 0 8 10l-30 114q-2 8-11 8z"
        className="fill-dark-raised"
      />
      <path d="M4 296h392M50 308h130M200 308h40" />
      <g transform="rotate(-5 210 230)">
        <rect x="132" y="194" width="156" height="74" rx="8" className="stroke-accent" />
        <text
          x="210"
          y="252"
          textAnchor="middle"
          stroke="none"
          className="serif fill-accent text-6xl"
        >
          404
        </text>
      </g>
    </svg>
  );
}
