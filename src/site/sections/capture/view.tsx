import type { ReactNode } from "react";
import type { PageMeta } from "~/site/define-section";
import { LeadFormIsland } from "~/site/features/lead-form/lead-form.island";
import { LeadPopup, type LeadPopupView } from "~/site/features/lead-form/lead-popup";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { signupAnchor } from "~/site/features/signup-button/signup-button";
import { Capitol } from "~/ui/capitol";
import { CheckList } from "~/ui/check-list";
import { Headline } from "~/ui/headline";
import { usePageInfo } from "~/ui/page-info";
import { Picture } from "~/ui/picture";
import { Wordmark } from "~/ui/wordmark";
import { Evidence } from "./evidence";
import type { EvidenceView } from "./load-evidence";
import { Badge, Proof, type ProofView } from "./proof";

/** The popup is the page: there is nothing behind it to close it into. */
function PopupPage({ copy, form }: LeadPopupView): ReactNode {
  return (
    <div className="on-dark glow relative flex min-h-[calc(100svh-1.25rem)] grow flex-col items-center justify-center gap-4 overflow-hidden px-4 pt-3 pb-8 md:gap-8 short:justify-start short:gap-2 short:pt-2">
      <Capitol className="absolute bottom-0 left-1/2 w-200 -translate-x-1/2 text-drawing/40 md:translate-x-0 md:text-drawing/80" />
      <div className="relative">
        <Wordmark />
      </div>
      <div
        id={signupAnchor}
        className="card relative w-full max-w-md p-5 shadow-lift md:p-9 short:p-4 short:[&_h1]:text-2xl"
      >
        <LeadPopup copy={copy} heading="h1">
          <LeadFormIsland form={form} />
        </LeadPopup>
      </div>
    </div>
  );
}

interface Pitch {
  copy: { heading: string; offer: string; formHeading: string };
  eyebrow?: string;
  /** Reasons to sign up, as a list or as proof: under the form on a phone, beside it on a desk. */
  points?: string[];
  proof?: ProofView;
}

export type CaptureProps = { meta?: PageMeta; form: LeadFormView } & (
  | Pitch
  | { popup: LeadPopupView["copy"] }
);

function Capture(props: CaptureProps): ReactNode {
  const picture = usePageInfo().headline?.picture;
  if ("popup" in props) return <PopupPage copy={props.popup} form={props.form} />;
  const { copy, form, eyebrow, points = [], proof } = props;
  return (
    <div className="on-dark glow relative flex grow flex-col overflow-hidden">
      {!picture && (
        <Capitol className="absolute top-2 -right-24 w-72 mask-b-from-70% text-drawing/55 md:hidden short:opacity-50" />
      )}
      <div className="wrap relative pt-3 md:pt-6 short:pt-2">
        <Wordmark />
      </div>
      <div className="wrap relative grid grow grid-cols-1 content-start gap-x-12 pt-4 pb-12 md:grid-cols-[minmax(0,1fr)_23rem] md:content-center md:pt-10 md:pb-20 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-x-24 short:pt-2">
        <div className="md:self-end">
          {proof ? <Badge {...proof} /> : <p className="eyebrow">{eyebrow}</p>}
          <Headline
            className="heading-1 mt-2.5 max-w-[6.5em] md:mt-5 short:mt-1.5 short:max-w-none short:text-[1.75rem]"
            isCompact
            hasPicture="on-desk"
          >
            {copy.heading}
          </Headline>
          <p className="mt-1.5 text-[0.9375rem] leading-snug text-muted max-md:max-w-56 md:mt-4 md:text-xl short:max-w-none short:text-sm">
            {copy.offer}
          </p>
        </div>
        <div className="relative mt-4 md:row-span-2 md:mt-36 md:self-center short:mt-3">
          {picture ? (
            <Picture
              picture={picture}
              alt=""
              sizes="26rem"
              loading="lazy"
              className="-mt-36 -mb-4 h-60 w-full rounded-t-2xl object-cover max-md:hidden"
            />
          ) : (
            <Capitol className="absolute -top-56 left-1/2 w-184 -translate-x-1/2 mask-b-from-85% text-drawing max-md:hidden" />
          )}
          <div id={signupAnchor} className="card relative p-4.5 shadow-lift md:p-8 short:pt-3.5">
            <h2 className="heading-3 mb-5 max-md:sr-only">{copy.formHeading}</h2>
            <LeadFormIsland form={form} />
          </div>
        </div>
        <div className="mt-10 max-w-md md:mt-8">
          {proof ? (
            <Proof {...proof} />
          ) : (
            <CheckList items={points} className="md:border-t md:pt-8 md:text-lg" />
          )}
        </div>
      </div>
    </div>
  );
}

export function CaptureWithEvidence({
  evidence,
  ...props
}: CaptureProps & { evidence?: EvidenceView }): ReactNode {
  return (
    <>
      <Capture {...props} />
      {evidence && <Evidence {...evidence} />}
    </>
  );
}
