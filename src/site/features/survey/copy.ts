import type { QuestionId } from "~/domain/survey/survey";
import { defineCopy } from "~/site/define-copy";

export interface SurveyCopy {
  /** With `{n}` and `{total}`. */
  position: string;
  next: string;
  finish: string;
  busy: string;
  otherLabel: string;
  otherPlaceholder: string;
  textPlaceholder: string;
  /** A question without options is answered in free text. */
  questions: Record<
    QuestionId,
    { question: string; subText?: string; options?: string[]; other?: string }
  >;
}

export const surveyCopy = defineCopy<SurveyCopy>("survey", {
  nl: {
    position: "Vraag {n} van {total}",
    next: "Volgende",
    finish: "Voltooi",
    busy: "Bezig...",
    otherLabel: "Jouw antwoord",
    otherPlaceholder: "Specificeer...",
    textPlaceholder: "Type je antwoord hier...",
    questions: {
      frustration: {
        question: "Wat frustreert je het meest aan beleggen?",
        options: [
          "Ik weet niet wat ik moet kopen",
          "Ik stap steeds te laat in of uit",
          "Uitzoeken kost me te veel tijd",
          "Mijn rendement valt tegen",
        ],
        other: "Anders",
      },
      impactAnswer: {
        question: "Wat merk je daar vooral van?",
        options: [
          "Ik stel beginnen steeds uit",
          "Ik laat kansen liggen",
          "Ik heb er geld door verloren",
          "Het geeft me onrust",
          "Eigenlijk weinig",
        ],
      },
      strategy: {
        question: "Hoe kies je nu je beleggingen?",
        options: [
          "Ik koop vooral indexfondsen of ETF’s",
          "Ik doe mijn eigen onderzoek",
          "Ik volg tips van anderen",
          "Ik heb nog geen aanpak",
        ],
        other: "Anders",
      },
      experience: {
        question: "Hoe lang beleg je al?",
        options: ["Geen ervaring", "Minder dan 1 jaar", "1-3 jaar", "3-5 jaar", "5+ jaar"],
      },
      goals: {
        question: "Wat wil je over 12 maanden bereikt hebben?",
        subText: "Eén zin is genoeg.",
      },
    },
  },
});
