import { type CopyOf, defineCopy } from "~/site/define-copy";

export const membershipCopy = defineCopy("landing.membership", {
  nl: {
    eyebrow: "Lidmaatschap",
    heading: "Kies wat bij je past",
    intro: "Elk lid krijgt alles: de alerts, de analyses en de community.",
    proof: [
      { figure: "{members}+", text: "gebruikers" },
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a dollar sign before a placeholder.
      { figure: "${investedMillions} mln+", text: "belegd" },
      { figure: "{tradesMillions} mln+", text: "transacties gevolgd" },
    ],
  },
  en: {
    eyebrow: "Membership",
    heading: "Choose your plan",
    intro: "Every member gets it all: the alerts, the analyses and the community.",
    proof: [
      { figure: "{members}+", text: "users" },
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a dollar sign before a placeholder.
      { figure: "${investedMillions}M+", text: "invested" },
      { figure: "{tradesMillions}M+", text: "trades followed" },
    ],
  },
  fr: {
    eyebrow: "Abonnement",
    heading: "Choisissez votre formule",
    intro: "Tout est compris dans chaque formule : les alertes, les analyses et la communauté.",
    proof: [
      { figure: "{members}+", text: "utilisateurs" },
      { figure: "{investedMillions} M$+", text: "investis" },
      { figure: "{tradesMillions} M+", text: "d’ordres suivis" },
    ],
  },
  de: {
    eyebrow: "Mitgliedschaft",
    heading: "Wählen Sie Ihren Tarif",
    intro: "In jedem Tarif ist alles enthalten: Meldungen, Analysen und die Community.",
    proof: [
      { figure: "{members}+", text: "Nutzer" },
      { figure: "{investedMillions}+", text: "Mio. Dollar investiert" },
      { figure: "{tradesMillions}+", text: "Mio. Trades verfolgt" },
    ],
  },
});

export type MembershipCopy = CopyOf<typeof membershipCopy>;
