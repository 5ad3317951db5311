import type { ReactNode } from "react";
import { Capitol } from "~/ui/capitol";

export interface ErrorScreenCopy {
  heading: string;
  text: string;
  reload: string;
}

export function ErrorScreen({ copy }: { copy: ErrorScreenCopy }): ReactNode {
  return (
    <main className="on-dark glow flex grow flex-col items-center justify-center px-5 py-16 text-center">
      <Capitol className="w-44 text-drawing" />
      <h1 className="heading-2 mt-8">{copy.heading}</h1>
      <p className="mt-3 mb-8 max-w-sm text-muted">{copy.text}</p>
      {/* biome-ignore lint/a11y/useValidAnchor: an empty address reloads without scripts and keeps the query. */}
      <a href="" className="button button-primary">
        {copy.reload}
      </a>
    </main>
  );
}
