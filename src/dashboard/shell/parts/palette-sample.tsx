import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "~/dashboard/shell/context";
import { adjustmentsOf } from "~/domain/brand/adjustments";
import { brandCss } from "~/domain/brand/brand-css";
import type { BrandColors } from "~/domain/brand/colors";
import { Capitol } from "~/ui/capitol";
import { Note } from "./note";
import { paletteCopy } from "./palette-copy";

function Swatch({ color }: { color: string }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5">
      <span className="size-4 rounded-sm border border-field" style={{ background: color }} />
      {color}
    </span>
  );
}

function Adjustments({ colors }: { colors: BrandColors }): ReactNode {
  const text = useCopy(paletteCopy);
  const adjustments = adjustmentsOf(colors);
  if (adjustments.length === 0) return null;
  return (
    <Note tone="plain">
      <p className="font-semibold">{text.adjusted}</p>
      <ul className="mt-1 grid gap-2">
        {adjustments.map(({ kind, from, to }) => (
          <li key={kind}>
            {text.adjustments[kind]}
            <span className="mt-1 flex items-center gap-2 text-xs tabular-nums">
              <Swatch color={from} />
              <ArrowRight className="size-3.5" />
              <Swatch color={to} />
            </span>
          </li>
        ))}
      </ul>
    </Note>
  );
}

/** A dark and a light section as the pages would colour them, and what was changed on the way. */
export function PaletteSample({ colors }: { colors: BrandColors }): ReactNode {
  const text = useCopy(paletteCopy);
  return (
    <div className="@container grid grid-cols-1 gap-3">
      <style>{brandCss(colors, ".palette-sample")}</style>
      <div
        role="img"
        aria-label={text.label}
        className="palette-sample grid grid-cols-1 overflow-hidden rounded-xl border @lg:grid-cols-2"
      >
        <div className="on-dark relative overflow-hidden bg-radial-[at_90%_30%] from-glow to-dark to-85% p-5">
          <Capitol className="absolute top-5 -right-14 w-56 text-drawing/55" />
          <div className="relative flex h-full flex-col items-start">
            <p className="eyebrow">{text.eyebrow}</p>
            <p className="serif mt-2 text-3xl leading-none">
              {text.heading} <span className="block text-emphasis">{text.headingAccent}</span>
            </p>
            <p className="mt-2 mb-4 text-sm text-muted">{text.text}</p>
            <p className="button button-primary mt-auto">{text.button}</p>
          </div>
        </div>
        <div className="on-light p-5">
          <div className="card grid grid-cols-1 gap-2 p-4">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <p className="eyebrow">{text.cardHeading}</p>
              <p className="rounded-full bg-gain-wash px-2.5 py-1 text-xs font-semibold text-gain">
                {text.gain}
              </p>
            </div>
            <p className="input mt-1 flex items-center text-sm text-placeholder">{text.field}</p>
            <p className="button button-primary">{text.button}</p>
          </div>
        </div>
      </div>
      <Adjustments colors={colors} />
    </div>
  );
}
