import type { ReactNode } from "react";

interface FolderProps {
  tab: string;
  className?: string;
  children: ReactNode;
}

/** A sheet in a tabbed folder, held by a paper clip. */
export function Folder({ tab, className = "", children }: FolderProps): ReactNode {
  return (
    <div className={`min-w-0 ${className}`}>
      <div className="flex">
        <p className="on-light eyebrow rounded-tl-xl bg-light-shade pt-3 pb-1 pl-5 text-emphasis">
          {tab}
        </p>
        <svg
          viewBox="0 0 56 32"
          aria-hidden="true"
          className="-ml-px h-8 self-end fill-light-shade"
        >
          <path d="M0 0h14c18 0 16 32 42 32H0z" />
        </svg>
      </div>
      <div className="relative -mt-px rounded-2xl rounded-tl-none bg-light-shade p-2 shadow-lift md:p-3">
        <div className="card overflow-hidden rounded-lg">{children}</div>
        <svg
          viewBox="0 0 20 56"
          aria-hidden="true"
          className="absolute -top-3 right-5 h-12 rotate-6 fill-none stroke-field stroke-2"
        >
          <path
            d="M6 16v24a4 4 0 0 0 8 0V8a6 6 0 0 0-12 0v38a8 8 0 0 0 16 0V16"
            strokeLinecap="round"
          />
        </svg>
      </div>
    </div>
  );
}
