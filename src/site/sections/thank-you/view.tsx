import type { ReactNode } from "react";
import { InfoHero } from "~/ui/info-hero";
import type { ThankYouCopy } from "./copy";
import { WelcomeLetter } from "./welcome-letter";

export function ThankYou({ copy, email }: { copy: ThankYouCopy; email: string }): ReactNode {
  const letter = <WelcomeLetter className="w-48 max-md:-ml-3 md:mx-auto md:w-full md:max-w-sm" />;
  return (
    <>
      <InfoHero copy={copy} aside={letter} asideFirst isDrawing />
      <section className="wrap py-12 md:py-20">
        <h2 className="heading-2">{copy.notesHeading}</h2>
        <ol className="mt-8 grid grid-cols-1 max-md:ml-1.5 md:mt-12 md:grid-cols-3">
          {copy.notes.map(({ when, title, text }, index) => (
            <li
              key={title}
              className="group relative border-l-2 pb-8 pl-6 first:border-dark last:pb-0 max-md:last:border-transparent md:border-t-2 md:border-l-0 md:pt-6 md:pr-10 md:pb-0 md:pl-0"
            >
              <span className="absolute top-0 -left-2 size-3.5 rounded-full border-2 border-dark bg-light group-first:bg-dark md:-top-2 md:left-0" />
              <p className="text-sm leading-none text-muted">{when}</p>
              <h3 className="heading-3 mt-2.5">{title}</h3>
              <p className="mt-2 leading-relaxed text-muted">{text}</p>
              {index === copy.notes.length - 1 && (
                <a
                  href={`mailto:${email}`}
                  translate="no"
                  className="link mt-2 inline-block py-1 font-semibold wrap-anywhere"
                >
                  {email}
                </a>
              )}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
