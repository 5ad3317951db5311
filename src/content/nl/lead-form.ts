import type { LeadFormCopy } from "~/content/types/lead-form";

export default {
  name: "Voornaam",
  email: "E-mailadres",
  emailHint: "Bedoel je {email}?",
  optIn: "Mail mij ook nieuws en aanbiedingen",
  privacy: { before: "Zo gaan we om met je gegevens:", link: "privacybeleid" },
  trap: "Laat dit veld leeg",
  busy: "Even geduld...",
  onward: "Ga verder",
  errors: {
    name_required: "Voer je voornaam in",
    name_too_short: "Naam moet minimaal 2 tekens bevatten",
    name_incomplete: "Voer zowel je voornaam als achternaam in",
    name_invalid: "Je naam bevat een teken dat we niet kunnen lezen",
    name_too_long: "Gebruik maximaal 100 tekens",
    email_required: "Voer een geldig e-mailadres in",
    email_invalid: "Voer een geldig e-mailadres in",
    email_too_long: "Een e-mailadres heeft maximaal 254 tekens",
    friend_incomplete: "Vul naam én e-mailadres in, of laat beide leeg",
    field_required: "Vul dit veld in",
    field_invalid: "Controleer wat je hier hebt ingevuld",
    field_too_long: "Gebruik maximaal 200 tekens",
  },
  success: {
    title: "Bedankt voor je aanmelding!",
    description: "Je wordt nu doorgestuurd naar de hoofdpagina.",
  },
  failure: { title: "Er is iets misgegaan", description: "Probeer het later nog eens" },
} satisfies LeadFormCopy;
