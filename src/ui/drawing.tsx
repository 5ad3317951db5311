import type { ReactNode } from "react";

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** One mark for each of the 45 days that a filing may take. */
const days = Array.from({ length: 45 }, (_, day) =>
  box(36 + (day % 9) * 15, 52 + Math.floor(day / 9) * 15, 8, 8),
);

/** Each is a faint background, the subject, and one detail in the accent colour. */
const drawings = {
  filing: [
    "M56 22l-18 3 16 116 40-5M144 30l18 3-14 106-24-3M68 52h64M68 88h64M68 100h64M88 58v42M112 58v42",
    "M56 10h70l18 18v108H56zM126 10v18h18M68 28h36M68 38h24M68 120q6-14 9-4t7-2 6 2 12-2",
    `${box(64, 64, 72, 14)}M70 71h12M94 71h12M118 71h12`,
  ],
  calendar: [
    days.slice(1, -1).join(""),
    `${box(24, 20, 152, 112)}M24 40h152M56 12v16M144 12v16${days[0]}`,
    `${days[44]}${circle(160, 116, 11)}`,
  ],
  search: [
    "M44 22V12h84v14M34 32V22h84v10M36 52h46M36 64h42M36 76h40M36 88h42M36 100h48M36 112h56",
    `M108 44V32H24v104h84v-24${circle(120, 78, 36)}M143 106l26 28 8-8-28-26`,
    "M100 68h40M100 78h40M100 88h24",
  ],
  phone: [
    "M80 92h40M80 102h28M80 112h34M26 46q-8 14 0 28M16 40q-12 20 0 40M174 46q8 14 0 28M184 40q12 20 0 40",
    "M66 40V18q0-10 10-10h48q10 0 10 10v22M66 80v52q0 10 10 10h48q10 0 10-10V80M92 16h16M90 134h20",
    `${box(38, 40, 124, 40)}M50 66h18l-3-4v-5a6 6 0 0 0-12 0v5zM57 70h4M78 54h68M78 66h44`,
  ],
  scales: [
    "M46 42L24 96M46 42l22 54M154 30l-22 54M154 30l22 54M40 138h120",
    "M100 12v17M100 43v85M76 138q4-10 24-10t24 10M46 42l47-5M107 35l47-5M20 96h52q-6 16-26 16T20 96",
    `${circle(100, 36, 7)}M128 84h52q-6 16-26 16t-26-16`,
  ],
  contract: [
    "M44 20H32v122h88v-8M58 56h60M58 66h60M58 76h60M58 86h34",
    "M44 8h88v126H44zM70 26h36M64 36h48M56 116q6-14 9-4t7-2 10 0M172 28l9 4-28 72-11 12 2-16zM144 100l9 4M167 41l9 4",
    `${circle(108, 104, 14)}M108 96l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6zM99 115l-4 27 13-8 13 8-4-27`,
  ],
  mine: [
    "M4 108l30-48 16 20 14-12M104 62l26-38 26 40 12-12 28 52M119 40l9 7 6-6 9 3M20 142h50M90 142h90",
    `M4 132h192M54 132l14-86h24l14 86M62 46h36M64 72h32M59 102h42M68 46l28 26-37 30 47 30M92 46L64 72l37 30-47 30M92 46l36 86M138 104h46l-6 18h-34z${circle(150, 127, 5)}${circle(172, 127, 5)}`,
    `${circle(80, 30, 16)}M64 30h32M80 14v32M69 19l22 22M91 19L69 41M142 104l6-10 8 3 7-8 9 7 5-1 4 9`,
  ],
  radar: [
    `${circle(100, 75, 52)}M100 4v20M100 126v20M29 75h24M147 75h24M52 27l8 8M140 115l8 8M52 123l8-8`,
    `${circle(100, 75, 68)}M124 51l24-24`,
    "M100 34l6 18v14l30 24v8l-30-8v12l10 9v5l-16-4-16 4v-5l10-9V90l-30 8v-8l30-24V52zM100 52v12",
  ],
} as const;

export type DrawingName = keyof typeof drawings;

interface DrawingProps {
  name: DrawingName;
  /** Without it the drawing is decoration. */
  alt?: string;
  className?: string;
}

export function Drawing({ name, alt, className }: DrawingProps): ReactNode {
  const [background, subject, detail] = drawings[name];
  return (
    <svg
      viewBox="0 0 200 150"
      role="img"
      aria-label={alt}
      aria-hidden={alt ? undefined : true}
      fill="none"
      strokeWidth="1.1"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d={background} className="stroke-muted/45" />
      <path d={subject} className="stroke-strong" />
      <path d={detail} className="stroke-emphasis" />
    </svg>
  );
}
