import type { ReactNode } from "react";
import { SignupButton } from "~/site/features/signup-button/signup-button";
import { SectionHeading } from "~/ui/section-heading";
import type { GapCopy } from "./copy";

/** Each bar starts at the moment its reader knows. */
const lanes = [
  { id: "politician", bar: "w-full bg-drawing" },
  { id: "member", bar: "w-[64%] bg-accent" },
  { id: "public", bar: "w-1/3 border border-dashed border-muted bg-dark" },
] as const;

export function InformationGap({ copy, button }: { copy: GapCopy; button: string }): ReactNode {
  return (
    <section id="information-gap" className="on-dark glow py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} className="max-w-2xl" />
        <ol className="mt-9 grid grid-cols-3 md:mt-14 md:ml-72">
          {copy.moments.map(({ when, what }) => (
            <li key={when} className="border-l border-drawing pb-4 pl-2 md:pl-4">
              <p className="text-xs text-muted md:text-sm">{when}</p>
              <p className="serif text-base leading-tight md:text-2xl">{what}</p>
            </li>
          ))}
        </ol>
        <ul className="border-b">
          {lanes.map(({ id, bar }) => (
            <li key={id} className="border-t md:flex">
              <div className="shrink-0 pt-4 pb-2 md:w-72 md:py-6">
                <h3 className={`heading-3 ${id === "member" ? "text-emphasis" : ""}`}>
                  {copy.lanes[id].who}
                </h3>
                <p className="text-sm text-muted">{copy.lanes[id].knows}</p>
              </div>
              <div className="relative flex grow items-center justify-end border-l border-drawing py-2 max-md:mb-4">
                <div className="absolute inset-y-0 left-1/3 w-1/3 border-x border-drawing" />
                <div className="grow border-t-2 border-dotted border-drawing" />
                <div className={`relative h-4 rounded-l-full md:h-7 ${bar}`} />
              </div>
            </li>
          ))}
        </ul>
        <div className="mt-8 flex flex-wrap items-center justify-between gap-6 md:mt-12">
          <p className="serif max-w-xl text-2xl leading-tight md:text-3xl">{copy.conclusion}</p>
          <SignupButton label={button} />
        </div>
      </div>
    </section>
  );
}
