import type { CommonErrorCode } from "~/domain/leads/fields/field-type";
import { type CopyOf, defineCopy } from "~/site/define-copy";
import type { ToastCopy } from "~/ui/toast";

/** The wording that all lead forms share. */
export interface LeadFormCopy {
  name: string;
  email: string;
  /** With `{email}`. */
  emailHint: string;
  optIn: string;
  privacy: { before: string; link: string };
  trap: string;
  busy: string;
  onward: string;
  errors: Record<CommonErrorCode, string>;
  success: ToastCopy;
  /** Stands under the thank-you of a form whose next page is switched off. */
  received: string;
  /** Says where the form leads, when that is not the main page. */
  leadsTo: { page: string; checkout: string };
  failure: ToastCopy;
}

/** What one page's form says differently. */
export interface LeadFormWording
  extends Partial<Pick<LeadFormCopy, "name" | "success" | "failure">> {
  submit: string;
  /** Takes the place of the form for someone who was put on the waiting list. */
  waiting?: ToastCopy;
  errors?: Partial<LeadFormCopy["errors"]>;
  /** Titles for the errors that also get a toast. */
  errorToasts?: Partial<LeadFormCopy["errors"]>;
}

export interface FriendsCopy {
  toggle: string;
  explanation: string;
  /** With `{n}`. */
  name: string;
  email: string;
}

export const leadFormCopy = defineCopy<LeadFormCopy>("lead-form", {
  nl: {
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
    leadsTo: {
      page: "Je wordt nu doorgestuurd.",
      checkout: "Je wordt nu doorgestuurd naar de betaalpagina.",
    },
    received: "Je gegevens zijn binnen. Je kunt deze pagina sluiten.",
    failure: { title: "Er is iets misgegaan", description: "Probeer het later nog eens" },
  },
  en: {
    name: "First Name",
    email: "Email Address",
    emailHint: "Did you mean {email}?",
    optIn: "Also email me news and offers",
    privacy: { before: "How we handle your details:", link: "privacy policy" },
    trap: "Leave this field empty",
    busy: "Please wait...",
    onward: "Continue",
    errors: {
      name_required: "Please enter your first name",
      name_too_short: "Please use at least 2 characters",
      name_incomplete: "Please enter both your first and last name",
      name_invalid: "Your name contains a character we cannot read",
      name_too_long: "Please use at most 100 characters",
      email_required: "Please enter a valid email address",
      email_invalid: "Please enter a valid email address",
      email_too_long: "An email address has at most 254 characters",
      friend_incomplete: "Enter both name and email address, or leave both empty",
      field_required: "Fill in this field",
      field_invalid: "Check what you entered here",
      field_too_long: "Use at most 200 characters",
    },
    success: {
      title: "Thank you for joining!",
      description: "You'll be redirected to the main page.",
    },
    leadsTo: {
      page: "You’ll be redirected in a moment.",
      checkout: "You’ll be redirected to the checkout.",
    },
    received: "We have your details. You can close this page.",
    failure: { title: "Something went wrong", description: "Please try again later" },
  },
  fr: {
    name: "Prénom",
    email: "Adresse e-mail",
    emailHint: "Vouliez-vous dire {email} ?",
    optIn: "Recevoir aussi les actualités et offres",
    privacy: { before: "Vos données :", link: "politique de confidentialité" },
    trap: "Laissez ce champ vide",
    busy: "Un instant...",
    onward: "Continuer",
    errors: {
      name_required: "Saisissez votre prénom",
      name_too_short: "Saisissez au moins 2 caractères",
      name_incomplete: "Saisissez votre prénom et votre nom",
      name_invalid: "Votre nom contient un caractère illisible",
      name_too_long: "100 caractères au maximum",
      email_required: "Saisissez une adresse e-mail valide",
      email_invalid: "Saisissez une adresse e-mail valide",
      email_too_long: "Une adresse e-mail compte au plus 254 caractères",
      friend_incomplete: "Remplissez le nom et l’adresse, ou aucun des deux",
      field_required: "Remplissez ce champ",
      field_invalid: "Vérifiez votre saisie",
      field_too_long: "Utilisez 200 caractères au maximum",
    },
    success: { title: "Merci pour votre inscription !" },
    leadsTo: {
      page: "Nous vous redirigeons dans un instant.",
      checkout: "Nous vous redirigeons vers le paiement.",
    },
    received: "Nous avons bien reçu vos coordonnées. Vous pouvez fermer cette page.",
    failure: { title: "Une erreur est survenue", description: "Veuillez réessayer plus tard" },
  },
  de: {
    name: "Vorname",
    email: "E-Mail-Adresse",
    emailHint: "Meinten Sie {email}?",
    optIn: "Auch Neuigkeiten und Angebote erhalten",
    privacy: { before: "Ihre Daten:", link: "Datenschutzerklärung" },
    trap: "Dieses Feld bitte leer lassen",
    busy: "Einen Moment...",
    onward: "Weiter",
    errors: {
      name_required: "Bitte geben Sie Ihren Vornamen ein",
      name_too_short: "Bitte geben Sie mindestens 2 Zeichen ein",
      name_incomplete: "Bitte geben Sie Vor- und Nachnamen ein",
      name_invalid: "Ihr Name enthält ein unlesbares Zeichen",
      name_too_long: "Bitte verwenden Sie höchstens 100 Zeichen",
      email_required: "Bitte geben Sie eine gültige E-Mail-Adresse ein",
      email_invalid: "Bitte geben Sie eine gültige E-Mail-Adresse ein",
      email_too_long: "Eine E-Mail-Adresse hat höchstens 254 Zeichen",
      friend_incomplete: "Bitte Name und Adresse ausfüllen oder beides leer lassen",
      field_required: "Bitte dieses Feld ausfüllen",
      field_invalid: "Bitte diese Eingabe prüfen",
      field_too_long: "Bitte höchstens 200 Zeichen verwenden",
    },
    success: { title: "Danke für Ihre Anmeldung!" },
    leadsTo: {
      page: "Sie werden gleich weitergeleitet.",
      checkout: "Sie werden gleich zur Kasse weitergeleitet.",
    },
    received: "Wir haben Ihre Angaben erhalten. Sie können diese Seite schließen.",
    failure: {
      title: "Etwas ist schiefgelaufen",
      description: "Bitte versuchen Sie es später erneut",
    },
  },
});

export const popupCopy = defineCopy("lead-popup", {
  nl: {
    eyebrow: "Kijk mee met Washington",
    heading: "Investeer zoals een insider",
    text: "Zie welke aandelen Amerikaanse politici kopen en verkopen, zodra ze het melden.",
    form: {
      name: "Naam",
      submit: "Start met winnen op de markt",
      errors: {
        name_required: "Naam moet minimaal 2 tekens bevatten",
        email_required: "Ongeldig e-mailadres",
        email_invalid: "Ongeldig e-mailadres",
      },
      success: { title: "Bedankt voor je gegevens!" },
      failure: { title: "Er is iets misgegaan. Probeer het later nog eens." },
    },
  },
});

export type LeadPopupCopy = CopyOf<typeof popupCopy>;
