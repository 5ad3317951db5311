import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { AppStoresCopy } from "./copy";

export function AppStores({ copy }: { copy: AppStoresCopy }): ReactNode {
  return (
    <section className="bg-light-shade">
      <div className="wrap py-14 md:py-24">
        <SectionHeading copy={copy} />
        <div className="mt-8 grid grid-cols-1 gap-5 md:mt-12 md:grid-cols-2 md:gap-8">
          {copy.stores.map(({ name, device, steps, refund }) => (
            <div key={name} className="card flex flex-col p-5 md:p-8">
              <div className="flex flex-wrap items-baseline justify-between gap-x-4">
                <h3 className="heading-3">{name}</h3>
                <p className="text-sm text-muted">{device}</p>
              </div>
              <ol className="my-5 grow space-y-4">
                {steps.map((step, index) => (
                  <li key={step} className="flex gap-3.5">
                    <span
                      aria-hidden="true"
                      className="grid size-6 shrink-0 place-items-center rounded-full bg-dark text-xs font-semibold text-surface"
                    >
                      {index + 1}
                    </span>
                    <span className="min-w-0">{step}</span>
                  </li>
                ))}
              </ol>
              <p className="border-t pt-4 text-sm text-muted">{refund}</p>
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
