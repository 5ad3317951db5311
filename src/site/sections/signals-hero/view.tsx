import type { ReactNode } from "react";
import { Granted } from "~/site/features/granted/granted.island";
import { Capitol } from "~/ui/capitol";
import { Folder } from "~/ui/folder";
import { Headline } from "~/ui/headline";
import type { ToastCopy } from "~/ui/toast";
import type { SignalsHeroCopy } from "./copy";

interface SignalsHeroProps {
  copy: SignalsHeroCopy;
  hasSample: boolean;
  /** Present on the first view since the code was accepted. */
  granted?: ToastCopy;
}

export function SignalsHero({ copy, hasSample, granted }: SignalsHeroProps): ReactNode {
  return (
    <section className="on-dark glow relative overflow-clip">
      <Capitol className="absolute top-12 -right-28 w-72 text-drawing/35 lg:top-auto lg:right-[calc(50%-43.5rem)] lg:bottom-0 lg:w-168 lg:text-drawing" />
      <div className="wrap relative grid grid-cols-1 items-center gap-x-12 gap-y-10 pt-24 pb-14 lg:grid-cols-[1fr_23rem] lg:pb-16">
        <div>
          {granted && <Granted copy={granted} />}
          <p className="eyebrow mb-4">{copy.eyebrow}</p>
          <Headline accent={copy.accent} className="heading-1">
            {copy.heading}
          </Headline>
          <p className="mt-5 max-w-lg leading-relaxed text-muted md:text-lg">{copy.intro}</p>
          <div className="mt-7 grid gap-3 sm:flex">
            <a href="#pricing" className="button button-primary">
              {copy.button}
            </a>
            {hasSample && (
              <a href="#signals" className="button button-outline">
                {copy.sample}
              </a>
            )}
          </div>
          <p className="mt-5 text-[0.8125rem] text-muted">{copy.assurance}</p>
        </div>
        <Folder tab={copy.tab} className="max-w-md lg:mt-40 lg:rotate-1">
          <ol className="divide-y px-5 py-1">
            {copy.contents.map(({ title, text }, index) => (
              <li key={title} className="flex gap-4 py-3">
                <span aria-hidden="true" className="serif w-4 shrink-0 text-2xl text-emphasis">
                  {index + 1}
                </span>
                <div className="min-w-0">
                  <p className="serif text-xl">{title}</p>
                  <p className="text-[0.8125rem] text-muted">{text}</p>
                </div>
              </li>
            ))}
          </ol>
        </Folder>
      </div>
    </section>
  );
}
