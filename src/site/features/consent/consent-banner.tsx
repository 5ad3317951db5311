import type { ReactNode } from "react";
import { consentAnchor, consentCookie } from "~/domain/visits/consent";
import { usePageInfo } from "~/ui/page-info";
import type { ConsentCopy } from "./copy";
import { asking } from "./run-banner";

/** Runs before the first paint, so the banner moves nothing. Without scripts there is nothing to ask. */
const askIfUndecided = `try{/(^|; )${consentCookie}=/.test(document.cookie)||document.documentElement.setAttribute("${asking}","")}catch{}`;

/** It stands above the page and not over it, so it can never cover a field or a button. */
export function ConsentBanner({ copy }: { copy: ConsentCopy }): ReactNode {
  const { privacy } = usePageInfo().links;
  return (
    <section
      id={consentAnchor}
      tabIndex={-1}
      aria-label={copy.label}
      className="hidden border-b bg-surface in-data-asks-consent:block"
    >
      <script>{askIfUndecided}</script>
      <div className="wrap flex justify-between gap-x-8 gap-y-1.5 py-2 max-md:flex-col md:items-center md:py-3">
        <p className="text-xs leading-snug text-muted md:text-sm">
          {copy.text}{" "}
          {privacy && (
            <a href={privacy} className="link">
              {copy.more}
            </a>
          )}
        </p>
        <div className="grid shrink-0 grid-cols-2 gap-2">
          {[false, true].map((granted) => (
            <button
              key={String(granted)}
              type="button"
              value={granted ? "granted" : "refused"}
              data-confirmation={granted ? copy.accepted : copy.refused}
              className="button button-outline min-h-8 rounded-lg py-0 text-sm md:min-h-10"
            >
              {granted ? copy.accept : copy.refuse}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
