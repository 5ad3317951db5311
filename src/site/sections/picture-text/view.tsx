import type { ReactNode } from "react";
import type { PictureView } from "~/domain/pictures/picture";
import { Band, BandHeading, type BandProps, Paragraphs } from "~/site/features/band/band";
import { Capitol } from "~/ui/capitol";
import { Picture } from "~/ui/picture";

interface PictureTextProps extends BandProps {
  copy: { eyebrow: string; heading: string; alt: string };
  paragraphs: string[];
  /** Our drawing stands in until the operator has picked one. */
  picture?: PictureView;
  flipped: boolean;
}

export function PictureText(props: PictureTextProps): ReactNode {
  const { copy, paragraphs, picture, flipped, ...band } = props;
  return (
    <Band
      name="picture-text"
      {...band}
      className="grid grid-cols-1 items-center gap-x-16 gap-y-8 md:grid-cols-2"
    >
      <div className={flipped ? "md:order-last" : undefined}>
        {picture ? (
          <Picture
            picture={picture}
            alt={copy.alt}
            sizes="(min-width: 48rem) 32rem, 100vw"
            loading="lazy"
            className="mx-auto max-h-144 w-auto rounded-2xl object-contain"
          />
        ) : (
          <div className="on-dark relative aspect-4/3 overflow-hidden rounded-2xl border bg-dark-raised">
            <Capitol className="absolute top-8 left-1/2 w-full -translate-x-1/2 text-muted/60" />
          </div>
        )}
      </div>
      <div>
        <BandHeading {...copy} />
        <Paragraphs lines={paragraphs} className="mt-4" />
      </div>
    </Band>
  );
}
