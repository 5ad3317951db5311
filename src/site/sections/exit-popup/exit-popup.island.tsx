import type { ReactNode } from "react";
import { Dialog } from "~/ui/dialog";
import { island } from "~/ui/island";
import { RiskNote } from "~/ui/risk-note";
import type { ExitPopupCopy } from "./copy";
import { useExitIntent } from "./use-exit-intent";

export const ExitPopup = island(function ExitPopup({
  copy,
  href,
  quotesReturn,
}: {
  copy: ExitPopupCopy;
  href: string;
  quotesReturn?: boolean;
}): ReactNode {
  const { open, close } = useExitIntent();
  return (
    <Dialog label={copy.heading} open={open} onClose={close}>
      <p className="eyebrow">{copy.eyebrow}</p>
      <h2 className="serif mt-3 text-4xl leading-[1.08]">{copy.heading}</h2>
      <dl className="my-5 flex divide-x border-y">
        {copy.prices.map(({ label, price, detail }) => (
          <div key={label} className="flex-1 py-4 not-first:pl-6 not-first:text-muted">
            <dt className="text-sm font-semibold">{label}</dt>
            <dd className="serif mt-2 text-5xl">{price}</dd>
            <dd className="text-[0.8125rem] text-muted">{detail}</dd>
          </div>
        ))}
      </dl>
      <p className="leading-relaxed text-muted">{copy.text}</p>
      {quotesReturn && <RiskNote className="mt-2" />}
      <a href={href} onClick={close} className="button button-primary mt-5 w-full">
        {copy.button}
      </a>
    </Dialog>
  );
});
