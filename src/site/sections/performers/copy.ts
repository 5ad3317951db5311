import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

const withExamples = defineCopy("landing.performers", {
  nl: {
    eyebrow: "Topprestaties",
    heading: "De uitschieters",
    intro: "Dit zijn de uitzonderingen, niet het gemiddelde. Ook politici maken verlies.",
    highlight: "{stake} zou {outcome} zijn geworden",
    items: {
      performer1: {
        role: "Politicus A",
        description: "Zo’n resultaat begint met een gewone, openbare melding.",
      },
      performer2: {
        role: "Politicus B",
        description: "Wie later instapt, betaalt een andere koers en haalt een ander resultaat.",
      },
      performer3: {
        role: "Politicus C",
        description: "Achteraf valt het op. Met een alert zie je de melding als ze nieuw is.",
      },
    },
  },
  en: {
    eyebrow: "Top politicians",
    heading: "The standouts",
    intro: "These are the exceptions, not the average. Politicians lose money too.",
    highlight: "{stake} would have become {outcome}",
    items: {
      performer1: {
        role: "Politician A",
        description: "A result like this starts with an ordinary public filing.",
      },
      performer2: {
        role: "Politician B",
        description: "Anyone who buys later pays a different price and gets a different result.",
      },
      performer3: {
        role: "Politician C",
        description: "Easy to spot in hindsight. An alert shows you the filing while it is new.",
      },
    },
  },
  fr: {
    eyebrow: "Le palmarès",
    heading: "Ces élus qui sortent du lot",
    intro:
      "Ce sont des exceptions, pas une moyenne. Il arrive aussi aux élus de perdre de l’argent.",
    highlight: "{stake} seraient devenus {outcome}",
    items: {
      performer1: {
        role: "Élu A",
        description: "À l’origine d’un tel résultat, une simple déclaration publique.",
      },
      performer2: {
        role: "Élu B",
        description: "Acheter plus tard, c’est payer un autre prix et obtenir un autre résultat.",
      },
      performer3: {
        role: "Élu C",
        description:
          "Après coup, tout paraît évident. L’alerte vous montre la déclaration quand elle est encore récente.",
      },
    },
  },
  de: {
    eyebrow: "Top-Politiker",
    heading: "Die Spitzenreiter",
    intro: "Das sind Ausnahmen, nicht der Durchschnitt. Auch Politiker machen Verluste.",
    highlight: "Aus {stake} wären {outcome} geworden",
    items: {
      performer1: {
        role: "Politiker A",
        description: "Am Anfang eines solchen Ergebnisses steht eine ganz normale Pflichtmeldung.",
      },
      performer2: {
        role: "Politiker B",
        description: "Wer später kauft, zahlt einen anderen Kurs und erzielt ein anderes Ergebnis.",
      },
      performer3: {
        role: "Politiker C",
        description:
          "Hinterher ist man immer klüger. Bei uns sehen Sie die Meldung, solange sie neu ist.",
      },
    },
  },
});

const anyRole = {
  nl: "Amerikaans politicus",
  en: "US politician",
  fr: "Élu américain",
  de: "US-Politiker",
};

function inEveryLanguage(performer: string): Record<string, { items: object }> {
  return Object.fromEntries(
    Object.entries(anyRole).map(([language, role]) => [
      language,
      { items: { [performer]: { role, description: "" } } },
    ]),
  );
}

export const performersCopy = withNeutralWording(withExamples, {
  performer1: inEveryLanguage("performer1"),
  performer2: inEveryLanguage("performer2"),
  performer3: inEveryLanguage("performer3"),
});

export type PerformersCopy = CopyOf<typeof performersCopy>;
