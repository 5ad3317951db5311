import type { ReactNode } from "react";

export function HeadBasics({ icon = "/favicon.svg" }: { icon?: string }): ReactNode {
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="theme-color" content="#0b1526" />
      <link rel="icon" href={icon} />
    </>
  );
}
