import type { AnalyticsName } from "~/domain/visits/analytics-catalogue";
import type { FormStepEvent } from "~/domain/visits/browser-events";
import type { FlowEventName } from "~/domain/visits/flow-events";
import type { personCopy } from "./copy";

type Question = keyof typeof personCopy.nl.questions;

/** Typed by the catalogues, so that a new event does not compile without its sentence. */
interface EventCopy {
  analytics: Record<Exclude<AnalyticsName, "page_view">, string>;
  flow: Record<Exclude<FlowEventName, Question>, string>;
  forms: Record<"lead" | "quiz" | "survey" | "access", string>;
  outcomes: Record<FormStepEvent["outcome"], string>;
  stepDone: string;
  watched: string;
  toCheckout: string;
  toPrices: string;
  toPage: string;
  other: string;
}

const nl: EventCopy = {
  analytics: {
    pageview: "Bekeek het aanbod",
    vakantiegeld_page_view: "Bekeek het vakantieaanbod",
    lifetime_offer_page_view: "Bekeek het levenslange aanbod",
    cta_click: "Klikte op een knop",
    form_submit: "Verstuurde het formulier",
    form_error: "Kon het formulier niet versturen",
    video_progress: "Keek de video",
    vsl_dual_offer_shown: "Zag het aanbod bij de video",
    vsl_word_lid_clicked: "Klikte op ‘Word lid’",
    vsl_offer_selected: "Koos een abonnement",
    vsl_monthly_selected: "Koos maandelijks",
    vsl_lifetime_selected: "Koos levenslang",
    offer_monthly_selected: "Koos maandelijks",
    offer_lifetime_selected: "Koos levenslang",
    thank_you_page_view: "Zag de bedankpagina",
    purchase_complete: "Kwam terug van de checkout",
    purchase: "Zag de bevestiging",
  },
  flow: {
    investment_amount: "Typte een inleg",
    completed: "Rondde de quiz af",
    timestamp_end: "Kwam bij het einde van de challenge",
    survey_complete: "Verstuurde de antwoorden",
    survey_complete_step: "Rondde de vragenlijst af",
    start_trial: "Wilde de proefperiode starten",
  },
  forms: { lead: "Formulier", quiz: "Quiz", survey: "Vragenlijst", access: "Toegangscode" },
  outcomes: {
    started: "{form}: begonnen",
    completed: "{form}: gelukt",
    "Form validation failed": "{form}: onjuist ingevuld",
    failed: "{form}: mislukt",
  },
  stepDone: "{form}: een stap verder",
  watched: "{share} van de video gezien",
  toCheckout: "naar de checkout: {plan}",
  toPrices: "naar de prijzen",
  toPage: "naar {page}",
  other: "Andere handeling",
};

const en: EventCopy = {
  analytics: {
    pageview: "Viewed the offer",
    vakantiegeld_page_view: "Viewed the holiday offer",
    lifetime_offer_page_view: "Viewed the lifetime offer",
    cta_click: "Clicked a button",
    form_submit: "Sent the form",
    form_error: "Could not send the form",
    video_progress: "Watched the video",
    vsl_dual_offer_shown: "Saw the offer beside the video",
    vsl_word_lid_clicked: "Clicked the button to join",
    vsl_offer_selected: "Chose a plan",
    vsl_monthly_selected: "Chose monthly",
    vsl_lifetime_selected: "Chose lifetime",
    offer_monthly_selected: "Chose monthly",
    offer_lifetime_selected: "Chose lifetime",
    thank_you_page_view: "Saw the thank-you page",
    purchase_complete: "Came back from the checkout",
    purchase: "Saw the confirmation",
  },
  flow: {
    investment_amount: "Typed a stake",
    completed: "Finished the quiz",
    timestamp_end: "Reached the end of the challenge",
    survey_complete: "Sent the answers",
    survey_complete_step: "Finished the survey",
    start_trial: "Asked to start the trial",
  },
  forms: { lead: "Form", quiz: "Quiz", survey: "Survey", access: "Access code" },
  outcomes: {
    started: "{form}: started",
    completed: "{form}: succeeded",
    "Form validation failed": "{form}: filled in wrongly",
    failed: "{form}: failed",
  },
  stepDone: "{form}: one step further",
  watched: "{share} of the video seen",
  toCheckout: "to the checkout: {plan}",
  toPrices: "to the prices",
  toPage: "to {page}",
  other: "Another action",
};

export const eventCopy = { nl, en };
