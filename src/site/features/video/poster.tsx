import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Capitol } from "~/ui/capitol";
import type { PlayerCopy } from "./load-video";

interface PosterProps {
  copy: PlayerCopy;
  onPlay: () => void;
  /** Where the video can be watched without scripts. */
  address?: string;
  className?: string;
}

export function Poster({ copy, onPlay, address, className = "" }: PosterProps): ReactNode {
  return (
    <div
      className={`relative flex flex-col items-start justify-end overflow-hidden p-6 md:justify-center md:p-14 ${className}`}
    >
      <Capitol className="absolute -right-16 w-72 text-drawing max-md:top-3 max-md:mask-b-from-30% max-md:mask-b-to-75% md:-right-14 md:bottom-0 md:w-[54%]" />
      <button
        type="button"
        aria-label={copy.play}
        onClick={onPlay}
        className="needs-scripts z-10 grid size-16 place-items-center rounded-full bg-accent text-on-accent transition-colors after:absolute after:inset-0 hover:bg-accent-hover md:size-20"
      >
        <Play className="ml-1 size-6 fill-current md:size-8" />
      </button>
      <p className="serif relative mt-6 text-[1.75rem] leading-[1.1] md:max-w-[55%] md:text-4xl lg:text-5xl">
        {copy.title}
      </p>
      <p className="relative mt-3 max-w-sm text-sm text-muted">{copy.notice}</p>
      {address && (
        <noscript className="relative mt-4">
          <a href={address} className="button button-primary">
            {copy.play}
          </a>
        </noscript>
      )}
    </div>
  );
}
