import { type CopyOf, defineCopy } from "~/site/define-copy";

export const aloneOrMemberCopy = defineCopy("sales.benefits", {
  nl: {
    eyebrow: "Wat je eraan hebt",
    heading: "Wij het speurwerk, jij de beslissing",
    columns: { alone: "In je eentje", member: "Met {product}" },
    rows: [
      {
        alone: "Elke dag de registers doorzoeken",
        title: "Een alert bij elke melding",
        text: "Wie, wat, hoeveel en wanneer, op je telefoon.",
      },
      {
        alone: "Raden wat een transactie betekent",
        title: "Elke week een analyse",
        text: "Welke sectoren in trek zijn en wat opvalt, in gewone taal.",
      },
      {
        alone: "Twijfelen zonder klankbord",
        title: "Een besloten community",
        text: "Overleg met beleggers die dezelfde meldingen volgen.",
      },
      {
        alone: "Afgaan op tips van onbekenden",
        title: "Zelf beslissen, met de bron erbij",
        text: "Je handelt bij je eigen broker. Wij komen nooit aan je geld.",
      },
    ],
  },
});

export type AloneOrMemberCopy = CopyOf<typeof aloneOrMemberCopy>;
