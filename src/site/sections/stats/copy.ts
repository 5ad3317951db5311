import { type CopyOf, defineCopy } from "~/site/define-copy";

export const statsCopy = defineCopy("sales.stats", {
  nl: {
    heading: "In cijfers",
    labels: {
      members: "gebruikers",
      investedMillions: "belegd",
      tradesMillions: "transacties gevolgd",
      return2024: "rendement van één politicus in 2024",
    },
    units: {
      members: "{figure}+",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a dollar sign before a placeholder.
      investedMillions: "${figure} mln+",
      tradesMillions: "{figure} mln+",
      return2024: "{figure}",
    },
  },
});

export type StatId = keyof CopyOf<typeof statsCopy>["labels"];
