import type { ReactNode } from "react";
import { RiskNote } from "~/ui/risk-note";
import type { Background } from "./background";

export interface BandProps {
  background: Background;
  quotesReturn?: boolean;
}

const surfaces: Record<Background, string> = {
  light: "",
  shaded: "bg-light-shade",
  dark: "on-dark glow",
};

/** The stage of a section whose words are the operator's own. */
export function Band(
  props: BandProps & { name: string; className?: string; children: ReactNode },
): ReactNode {
  const { name, background, quotesReturn, className = "", children } = props;
  return (
    <section data-section={name} className={`py-14 md:py-20 ${surfaces[background]}`}>
      <div className={`wrap ${className}`}>{children}</div>
      {quotesReturn && <RiskNote className="wrap mt-8" />}
    </section>
  );
}

/** A text that is left empty, or needs something that is withheld, leaves no gap. */
export function BandHeading({ eyebrow, heading }: { eyebrow: string; heading: string }): ReactNode {
  return (
    <>
      {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
      {heading && <h2 className="heading-2">{heading}</h2>}
    </>
  );
}

export function Paragraphs({
  lines,
  className = "",
}: {
  lines: string[];
  className?: string;
}): ReactNode {
  return (
    lines.length > 0 && (
      <div className={`space-y-4 leading-relaxed text-muted md:text-lg ${className}`}>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    )
  );
}
