import type { LeadFormCopy } from "~/content/types/lead-form";

export default {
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
  failure: {
    title: "Etwas ist schiefgelaufen",
    description: "Bitte versuchen Sie es später erneut",
  },
} satisfies LeadFormCopy;
