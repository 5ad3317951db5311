import type { ReactNode } from "react";
import type { Language } from "~/domain/text/language";
import type { Translation } from "~/site/page-source";

const ownNames: Record<Language, string> = {
  nl: "Nederlands",
  en: "English",
  fr: "Français",
  de: "Deutsch",
};

interface LanguageSwitchProps {
  label: string;
  current: Language;
  translations: Translation[];
}

export function LanguageSwitch({ label, current, translations }: LanguageSwitchProps): ReactNode {
  if (translations.length < 2) return null;
  return (
    <nav aria-label={label} className="-mr-1 flex shrink-0 text-[0.8125rem]">
      {translations.map(({ language, href }) => (
        <a
          key={language}
          href={href}
          hrefLang={language}
          lang={language}
          aria-label={`${language.toUpperCase()}, ${ownNames[language]}`}
          aria-current={language === current ? "true" : undefined}
          className="grid h-10 w-7 max-[22rem]:w-6 place-items-center text-muted hover:text-strong aria-[current]:font-semibold aria-[current]:text-strong"
        >
          {language.toUpperCase()}
        </a>
      ))}
    </nav>
  );
}
