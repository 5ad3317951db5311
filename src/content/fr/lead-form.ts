import type { LeadFormCopy } from "~/content/types/lead-form";

export default {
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
  failure: { title: "Une erreur est survenue", description: "Veuillez réessayer plus tard" },
} satisfies LeadFormCopy;
