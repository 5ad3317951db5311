import type { OwnFieldErrorCode } from "~/domain/leads/fields/field-type";
import { defineCopy } from "~/site/define-copy";

/** The wording around a page's own fields. A form without any does not carry it. */
export interface OwnFieldCopy {
  optional: string;
  /** Beside a box that must be ticked, to tell it from the opt-in below it. */
  required: string;
  choose: string;
  /** Shows how a number is written on this page. */
  phoneExample: string;
  errors: Record<OwnFieldErrorCode, string>;
}

export const ownFieldCopy = defineCopy<OwnFieldCopy>("own-fields", {
  nl: {
    optional: "optioneel",
    required: "verplicht",
    choose: "Maak een keuze",
    phoneExample: "06 12345678",
    errors: {
      phone_required: "Vul je telefoonnummer in",
      phone_invalid: "Controleer je nummer. Niet Nederlands? Begin met de landcode, zoals +32",
      choice_required: "Kies een van de opties",
      choice_invalid: "Kies een van de opties",
      checkbox_required: "Vink dit aan om verder te gaan",
    },
  },
  en: {
    optional: "optional",
    required: "required",
    choose: "Choose one",
    phoneExample: "With country code, e.g. +44",
    errors: {
      phone_required: "Please enter your phone number",
      phone_invalid:
        "Please check your number, and start with its country code, such as +44 or +353",
      choice_required: "Please choose an option",
      choice_invalid: "Please choose one of the options",
      checkbox_required: "Please tick this box to continue",
    },
  },
  fr: {
    optional: "facultatif",
    required: "obligatoire",
    choose: "Faites un choix",
    phoneExample: "06 12 34 56 78",
    errors: {
      phone_required: "Saisissez votre numéro de téléphone",
      phone_invalid:
        "Vérifiez votre numéro. Hors de France, commencez par l’indicatif du pays, comme +32",
      choice_required: "Choisissez une option",
      choice_invalid: "Choisissez l’une des options proposées",
      checkbox_required: "Cochez cette case pour continuer",
    },
  },
  de: {
    optional: "optional",
    required: "erforderlich",
    choose: "Bitte auswählen",
    phoneExample: "0151 23456789",
    errors: {
      phone_required: "Bitte geben Sie Ihre Telefonnummer ein",
      phone_invalid:
        "Bitte prüfen Sie die Nummer. Ausländische Nummern beginnen mit der Ländervorwahl, etwa +43",
      choice_required: "Bitte wählen Sie eine Option",
      choice_invalid: "Bitte wählen Sie eine der Optionen",
      checkbox_required: "Bitte setzen Sie das Häkchen, um fortzufahren",
    },
  },
});
