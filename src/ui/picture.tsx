import type { ComponentProps, ReactNode } from "react";
import type { PictureView } from "~/domain/pictures/picture";

interface PictureProps
  extends Pick<ComponentProps<"img">, "className" | "loading" | "fetchPriority"> {
  picture: PictureView;
  alt: string;
  /** How wide it shows, so that the browser takes the smallest file that is sharp. */
  sizes: string;
}

/** It lays out as its `img` alone, and its dimensions keep its place while it loads. */
export function Picture({ picture, sizes, alt, ...image }: PictureProps): ReactNode {
  const { sources, ...file } = picture;
  return (
    <picture className="contents">
      {sources.map((source) => (
        <source key={source.type} {...source} sizes={sizes} hidden />
      ))}
      <img {...file} alt={alt} {...image} />
    </picture>
  );
}
