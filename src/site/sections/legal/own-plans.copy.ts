import { defineCopy } from "~/site/define-copy";

/** What the terms add for plans of the operator's own, by how often they are paid. */
export const ownPlanTermsCopy = defineCopy("terms.ownPlans", {
  nl: {
    week: "Een lidmaatschap per week betaal je vooraf. Het wordt elke week verlengd tot je opzegt, en je houdt toegang tot het einde van de betaalde week.",
    long: "Een lidmaatschap per kwartaal, half jaar of jaar betaal je vooraf. Het wordt steeds met dezelfde periode verlengd tot je opzegt, en je houdt toegang tot het einde van de betaalde periode. Na de eerste periode kun je ook tussentijds opzeggen, met een opzegtermijn van één maand. Wat je voor de tijd daarna al hebt betaald, krijg je terug.",
    once: "Een lidmaatschap dat je eenmalig betaalt, wordt niet verlengd. Hoe lang het toegang geeft, zie je voordat je afrekent.",
  },
  en: {
    week: "A weekly membership is paid in advance. It renews every week until you cancel, and you keep access until the end of the week you have paid for.",
    long: "A quarterly, half-yearly or yearly membership is paid in advance. It renews for the same period until you cancel, and you keep access until the end of the period you have paid for. After the first period you can also end it early with one month’s notice, and we refund what you have paid for the time after that.",
    once: "A membership that is paid for once does not renew. You see how long it gives you access before you pay.",
  },
  fr: {
    week: "L’abonnement hebdomadaire est payable d’avance. Il se renouvelle chaque semaine jusqu’à sa résiliation, et vous gardez votre accès jusqu’à la fin de la semaine payée.",
    long: "L’abonnement trimestriel, semestriel ou annuel est payable d’avance. Il se renouvelle pour la même durée jusqu’à sa résiliation, et vous gardez votre accès jusqu’à la fin de la période payée. Après la première période, vous pouvez aussi y mettre fin à tout moment avec un préavis d’un mois : nous vous remboursons alors le temps restant.",
    once: "Une formule réglée en une fois ne se renouvelle pas. Sa durée vous est indiquée avant le paiement.",
  },
  de: {
    week: "Die wöchentliche Mitgliedschaft zahlen Sie im Voraus. Sie verlängert sich jede Woche, bis Sie kündigen, und Ihr Zugang bleibt bis zum Ende der bezahlten Woche bestehen.",
    long: "Eine Mitgliedschaft für ein Quartal, ein Halbjahr oder ein Jahr zahlen Sie im Voraus. Sie läuft weiter und wird im selben Rhythmus abgerechnet, bis Sie kündigen. Ihr Zugang bleibt bis zum Ende des bezahlten Zeitraums bestehen. Nach der ersten Laufzeit können Sie auch jederzeit mit einer Frist von einem Monat kündigen. Was Sie für die Zeit danach schon bezahlt haben, erstatten wir.",
    once: "Eine einmalig bezahlte Mitgliedschaft verlängert sich nicht. Wie lange sie gilt, sehen Sie vor dem Bezahlen.",
  },
});
