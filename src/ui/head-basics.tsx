import type { ReactNode } from "react";
import { brandIconAddress, themeColor } from "~/domain/brand/brand-files";
import { type BrandColors, defaultColors } from "~/domain/brand/colors";

interface HeadBasicsProps {
  colors?: BrandColors;
  /** The address of the operator's own. */
  icon?: string;
}

export function HeadBasics({ colors = defaultColors, icon }: HeadBasicsProps): ReactNode {
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="theme-color" content={themeColor(colors)} />
      <link rel="icon" href={icon ?? brandIconAddress(colors)} />
    </>
  );
}
