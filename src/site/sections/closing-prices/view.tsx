import type { ReactNode } from "react";
import { JoinButton } from "~/site/features/offer-lock/join-button.island";
import type { JoinView } from "~/site/features/offer-lock/load-join";
import type { ClosingCopy } from "./copy";

export function ClosingPrices({ copy, join }: { copy: ClosingCopy; join: JoinView }): ReactNode {
  return (
    <section id="closing" className="bg-light-shade py-14 md:py-20">
      <div className="wrap flex flex-col justify-between gap-x-16 gap-y-6 md:flex-row md:items-center">
        <h2 className="heading-2 max-w-xl">{copy.heading}</h2>
        <div className="shrink-0 space-y-5">
          <ul className="divide-y border-y">
            {copy.prices.map((price) => (
              <li key={price} className="py-2.5">
                {price}
              </li>
            ))}
          </ul>
          <JoinButton id="vsl-join-closing" {...join} />
        </div>
      </div>
    </section>
  );
}
