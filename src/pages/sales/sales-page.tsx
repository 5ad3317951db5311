import type { ReactNode } from "react";
import type { SalesCopy } from "~/content/types/sales";
import { LeadPopup, type LeadPopupView } from "~/site/features/lead-form/lead-popup";
import { Dialog } from "~/ui/dialog";
import { FaqSection } from "~/ui/faq-section";
import { SiteFooter } from "~/ui/site-footer";
import { Testimonials, type TestimonialsView } from "~/ui/testimonials";
import { Wordmark } from "~/ui/wordmark";
import { Benefits } from "./benefits";
import { ChallengePromo } from "./challenge-promo";
import { Example, type ExampleTrade } from "./example";
import { FrontPage } from "./front-page";
import { InformationGap } from "./information-gap";
import { Signup, SignupButton } from "./signup";
import { type Stat, Stats } from "./stats";
import { useSignupPopup } from "./use-signup-popup";

export interface SalesPageProps {
  copy: Omit<SalesCopy, "popup">;
  popup: LeadPopupView;
  trade?: ExampleTrade;
  stats: Stat[];
  testimonials?: TestimonialsView;
  challengeHref?: string;
}

export function SalesPage(props: SalesPageProps): ReactNode {
  const { copy, popup, trade, stats, testimonials, challengeHref } = props;
  const { card, movedForm, isOpen, open, close } = useSignupPopup(popup.form);
  const button = <SignupButton label={copy.button} onOpen={open} />;
  // The reply to a post without scripts opens on its errors or its thank-you.
  const isReply = popup.form.outcome !== undefined;
  const signup = (
    <Signup copy={copy.signup} formFirst={isReply}>
      {movedForm ? (
        button
      ) : (
        <div ref={card} className="card w-full p-5 shadow-lift md:p-8">
          <LeadPopup popup={popup} heading="h2" />
        </div>
      )}
    </Signup>
  );

  return (
    <>
      <header className="wrap">
        <div className="flex items-baseline justify-between border-b-4 border-double border-strong py-3 md:py-5">
          <Wordmark />
          <p className="eyebrow text-muted max-sm:hidden">{copy.edition}</p>
        </div>
      </header>
      <main>
        {isReply && signup}
        <FrontPage copy={copy.hero} button={button} />
        <InformationGap copy={copy.gap} button={button} />
        {trade && <Example copy={copy.example} trade={trade} />}
        <Benefits copy={copy.benefits} button={button} />
        <Stats heading={copy.stats.heading} stats={stats} />
        <Testimonials view={testimonials} />
        {challengeHref && <ChallengePromo copy={copy.challenge} href={challengeHref} />}
        <FaqSection copy={copy.faq} />
        {!isReply && signup}
      </main>
      <SiteFooter />
      <Dialog label={popup.copy.heading} open={isOpen} onClose={close}>
        {movedForm && <LeadPopup popup={{ ...popup, form: movedForm }} heading="h2" />}
      </Dialog>
    </>
  );
}
