import { type CopyOf, defineCopy } from "~/site/define-copy";

export const returnsCopy = defineCopy("video-sales.returns", {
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

export type ReturnsCopy = CopyOf<typeof returnsCopy>;
