import { type CopyOf, defineCopy, withNeutralWording } from "~/site/define-copy";

const withExamples = defineCopy("video-sales.returns", {
  nl: {
    eyebrow: "De vergelijking",
    heading: "Hetzelfde beursjaar, twee uitkomsten",
    intro:
      "We zetten één politicus naast een belegger die de markt volgde. Het is een terugblik op één jaar en geen gemiddelde: ook politici maken verlies.",
    caption: "Rendement in 2024",
    investors: {
      politician: { name: "Een politicus", detail: "Volgens de gemelde transacties" },
      traditional: { name: "Een traditionele belegger", detail: "Volgde de brede markt" },
    },
    outcome: "{amount} zou {outcome} zijn geworden",
    legend: { stake: "Inleg", gain: "Winst" },
  },
});

export const returnsCopy = withNeutralWording(withExamples, {
  returns: {
    nl: {
      intro:
        "We zetten één politicus naast de markt. Het is een terugblik op één jaar en geen gemiddelde: ook politici maken verlies.",
      investors: {
        politician: { detail: "Over heel 2024" },
        traditional: { name: "De markt", detail: "Ter vergelijking" },
      },
    },
  },
});

export type ReturnsCopy = CopyOf<typeof returnsCopy>;
