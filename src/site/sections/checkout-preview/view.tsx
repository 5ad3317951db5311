import type { ReactNode } from "react";
import type { PlanSummary } from "~/site/features/pricing/plan-summary";
import { CardBeforeCapitol } from "~/ui/card-before-capitol";
import { InfoHero } from "~/ui/info-hero";
import { usePageInfo } from "~/ui/page-info";
import type { CheckoutPreviewCopy } from "./copy";

interface CheckoutPreviewProps {
  copy: Omit<CheckoutPreviewCopy, "meta">;
  plan: PlanSummary;
  settingsKey: string;
  thankYouHref?: string;
}

function OrderSlip({ copy, plan, thankYouHref }: CheckoutPreviewProps): ReactNode {
  const { home } = usePageInfo().links;
  return (
    <CardBeforeCapitol>
      <p className="eyebrow">{copy.order}</p>
      <h2 className="mt-2 font-semibold md:text-lg">{plan.name}</h2>

      <p className="serif mt-3 text-6xl">{plan.amount}</p>
      <p className="text-sm text-muted">{plan.terms}</p>
      <dl className="mt-5 flex justify-between gap-4 border-t border-dashed pt-4 text-sm">
        <dt className="text-muted">{copy.charged.label}</dt>
        <dd className="font-semibold">{copy.charged.amount}</dd>
      </dl>
      {thankYouHref && (
        <a href={thankYouHref} className="button button-primary mt-5 w-full px-3">
          {copy.onward}
        </a>
      )}

      {home && (
        <a href={home} className="link mt-2 block pt-2 pb-1 text-center text-sm text-muted">
          {copy.back}
        </a>
      )}
    </CardBeforeCapitol>
  );
}

export function CheckoutPreview(props: CheckoutPreviewProps): ReactNode {
  const { copy, settingsKey } = props;
  const slip = (
    <>
      <OrderSlip {...props} />

      <p className="relative mt-5 text-xs leading-relaxed text-muted">
        {copy.operatorNote}{" "}
        <code translate="no" className="inline-block text-strong">
          {settingsKey}
        </code>
      </p>
    </>
  );
  return <InfoHero copy={copy} aside={slip} />;
}
