import type { ReactNode } from "react";
import type { Language } from "~/domain/text/language";
import type { Translation } from "~/site/page-source";
import { usePageInfo } from "~/ui/page-info";
import { Wordmark } from "~/ui/wordmark";
import { LanguageSwitch } from "./language-switch";

interface HeaderProps {
  /** Only a masthead names its edition. */
  edition?: string;
  /** It lies over the first section, which is dark and leaves room for it (`pt-24`). */
  isOverlaid: boolean;
  labels: { sections: string; languages: string };
  links: { href: string; label: string }[];
  language: Language;
  translations: Translation[];
}

function Masthead({ edition }: { edition: string }): ReactNode {
  return (
    <header className="wrap">
      <div className="flex items-baseline justify-between border-b-4 border-double border-strong py-3 md:py-5">
        <Wordmark on="light" />
        <p className="eyebrow text-muted max-sm:hidden">{edition}</p>
      </div>
    </header>
  );
}

export function Header(props: HeaderProps): ReactNode {
  const { edition, isOverlaid, labels, links, language, translations } = props;
  const { home } = usePageInfo().links;
  if (edition !== undefined) return <Masthead edition={edition} />;
  return (
    <header className={`on-dark relative z-10 ${isOverlaid ? "h-0" : "pb-3 md:pb-5"}`}>
      <div className="wrap flex items-center justify-between gap-x-3 pt-3 max-[23.5rem]:[&>.serif]:text-[5vw] max-[23.5rem]:[&>.serif]:leading-tight md:gap-x-8 md:pt-5">
        <Wordmark href={home} />
        {links.length > 0 && (
          <nav
            aria-label={labels.sections}
            className="ml-auto flex gap-7 text-sm text-muted max-md:hidden"
          >
            {links.map(({ href, label }) => (
              <a key={href} href={href} className="py-2 hover:text-strong">
                {label}
              </a>
            ))}
          </nav>
        )}
        <LanguageSwitch label={labels.languages} current={language} translations={translations} />
      </div>
    </header>
  );
}
