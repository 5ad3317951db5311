import { textOf } from "~/domain/text/copy";
import { type CopyOf, defineCopy } from "~/site/define-copy";

export const trialCopy = defineCopy(
  "welcome",
  {
    nl: {
      meta: {
        title: "Start je proefperiode | {product}",
        description:
          "Probeer {product} 7 dagen gratis, of 30 dagen als je vijf korte vragen beantwoordt.",
      },
      title: "{product}",
      progress: "Stap {n} van {total}",
      signup: {
        eyebrow: "Welkom",
        heading: "Kijk een week gratis mee met Washington",
        text: "7 dagen gratis, daarna {trial} per maand {trialVat}.",
        afterSurvey:
          "Je antwoorden zijn binnen, dus je krijgt 30 dagen gratis. Daarna {trial30} per maand {trial30Vat}.",
        points: [
          "Een alert bij elke openbare melding",
          "Wekelijkse analyses en een besloten community",
          "Je handelt zelf, bij je eigen broker",
        ],
        direct: "Start mijn trial",
      },
      longSignup: {
        heading: "Kijk 30 dagen gratis mee met Washington",
        text: "30 dagen gratis, daarna {trial30} per maand {trial30Vat}.",
        submit: "Start 30 dagen proefperiode",
      },
      offer: {
        eyebrow: "Nog even dit",
        heading: "Van 7 naar 30 dagen gratis",
        text: "Beantwoord 5 korte vragen en we verlengen je gratis proefperiode tot 30 dagen.",
        lengths: { short: "7 dagen heb je al", long: "23 dagen extra" },
        yes: "Ja, ik wil 30 dagen gratis",
        no: "Nee, start nu mijn 7 dagen trial",
        renewal: "Na je gratis dagen betaal je {trial} per maand {trialVat}.",
        longRenewal: "Kies je 30 dagen, dan is dat {otherPrice} per maand {trial30Vat}.",
      },
      completion: {
        eyebrow: "30 dagen vrijgespeeld",
        heading: "Dankjewel! Start hieronder je 30 daagse trial",
        text: "Je rondt je aanmelding af op de betaalpagina.",
        action: "Start mijn trial",
        renewal: "30 dagen gratis, daarna {trial30} per maand {trial30Vat}.",
      },
      shortCompletion: {
        eyebrow: "Nog één stap",
        heading: "Dankjewel! Start hieronder je 7 daagse trial",
        text: "Je rondt je aanmelding af op de betaalpagina.",
        action: "Start mijn trial",
        renewal: "7 dagen gratis, daarna {trial} per maand {trialVat}.",
      },
      startOver: "Aanmelden met een ander e-mailadres",
      form: {
        name: "Voor- en achternaam",
        submit: "Start 7 dagen proefperiode",
        errors: {
          name_required: "Dit veld is verplicht",
          name_incomplete: "Vul alsjeblieft je voor- en achternaam in",
        },
        errorToasts: {
          name_required: "Vul je naam in",
          email_required: "Ongeldig e-mailadres",
          email_invalid: "Ongeldig e-mailadres",
        },
        success: {
          title: "Bedankt voor je aanmelding!",
          description: "Je gegevens zijn succesvol verzonden.",
        },
        failure: { title: "Er ging iets mis", description: "Probeer het later opnieuw" },
      },
    },
  },
  ({ values: { trial, trial30 } }) => ({
    otherPrice: textOf(trial) === textOf(trial30) ? null : (trial30 ?? null),
  }),
);

export type TrialCopy = Omit<CopyOf<typeof trialCopy>, "meta" | "form">;
