const nl = {
  title: "Abonnees",
  text: "Wat er elke maand terugkomt, en wie er blijft. Bedragen zijn zonder btw.",
  empty: "Nog geen abonnees",
  emptyText:
    "Zodra Stripe of Whop een trial of een betaling meldt, zie je hier wat er elke maand terugkomt en wie er blijft. Testbetalingen tellen niet mee.",
  inferred:
    "Afgeleid uit betalingen: {count} van de {total} abonnees. Over hen is nog geen wijziging of opzegging gemeld, dus ze tellen mee tot het einde van hun laatst betaalde periode.",
  foreign: "Vaste omzet in andere valuta, niet meegeteld: {amounts}.",
  totals: "Kerncijfers",
  recurring: "Vaste omzet",
  subscribers: "Abonnees",
  churn: "Verloop",
  trials: "Trialconversie",
  thisMonth: "deze maand",
  unchanged: "gelijk aan vorige maand",
  cancelling: "{count} opgezegd",
  pastDue: "{count} achterstallig",
  perMonth: "per maand",
  left: "{count} vertrokken in een jaar",
  noChurn: "nog geen hele maand",
  paidTrials: "{paid} van de {finished}",
  noTrials: "nog geen afgerond",
  runningTrials: "{count} nog bezig",
  recurringChart: "Vaste omzet aan het eind van de maand",
  soFar: "tot nu toe",
  tipSubscribers: "Abonnees: {count}",
  movement: "Wat erbij kwam en eraf ging",
  movementText: "Hoe de vaste omzet elke maand veranderde.",
  kinds: { new: "Nieuw", reactivated: "Teruggekeerd", changed: "Gewijzigd", lost: "Verloren" },
  net: "Per saldo",
  month: "Maand",
  everyMonth: "Alle maanden in cijfers",
  retention: "Wie er blijft",
  retentionText:
    "Van wie in een maand begon te betalen: het percentage dat zoveel maanden later nog abonnee was.",
  started: "Start",
  size: "Aantal",
  monthsLater: "Maanden later",
  cell: "{remaining} van {size}",
  running: "De maand loopt nog",
  noRetention: "Dit beeld verschijnt in de maand na je eerste betalende abonnee.",
  lifetime: "Levenslang",
  lifetimeText:
    "Eenmalige verkopen van deze maand en de elf ervoor. Ze tellen hierboven nergens mee.",
  lifetimeCount: "Verkopen",
  lifetimeRevenue: "Omzet",
  method: "Zo is het berekend",
  definitions: {
    recurring:
      "Wat alle abonnees samen per maand betalen (MRR): hun laatste betaling voor een hele periode, na korting en zonder btw. Een jaarbedrag telt voor een twaalfde. Terugbetalingen en geschillen veranderen dit niet.",
    subscribers:
      "Abonnementen waarvoor is betaald en die nog niet zijn afgelopen. Wie heeft opgezegd of achterloopt met betalen, telt mee tot het einde. Een trial telt niet mee.",
    churn:
      "Van de abonnees aan het begin van een maand het deel dat in die maand vertrok, over de laatste twaalf hele maanden samen.",
    trials:
      "Van de afgeronde trials het deel waarna is betaald. Een trial is afgerond als hij voorbij, gestopt of betaald is. Het gaat om trials uit deze maand en de elf ervoor.",
    new: "Het maandbedrag van wie voor het eerst betaalt.",
    reactivated: "Dat van wie opnieuw betaalt nadat een eerder abonnement was afgelopen.",
    changed: "Het verschil door een ander abonnement, een andere prijs of een korting die afloopt.",
    lost: "Het maandbedrag van wat afliep of is gepauzeerd, op de dag van het einde en niet die van de opzegging.",
    retention:
      "Gemeten aan het eind van elke kalendermaand na de startmaand. Wie terugkeert, begint opnieuw in de maand van terugkeer.",
    lifetime: "Aankopen die niet verlengen, zonder btw en na terugbetalingen en geschillen.",
  },
};

const en: typeof nl = {
  title: "Subscribers",
  text: "What comes back every month, and who stays. Amounts are without VAT.",
  empty: "No subscribers yet",
  emptyText:
    "Once Stripe or Whop reports a trial or a payment, this shows what comes back every month and who stays. Test payments do not count.",
  inferred:
    "Inferred from payments: {count} of {total} subscribers. No change or cancellation has been reported for them, so they count until the end of their last paid period.",
  foreign: "Recurring revenue in other currencies, not included: {amounts}.",
  totals: "Key figures",
  recurring: "MRR",
  subscribers: "Subscribers",
  churn: "Churn",
  trials: "Trial to paid",
  thisMonth: "this month",
  unchanged: "the same as last month",
  cancelling: "{count} cancelling",
  pastDue: "{count} past due",
  perMonth: "a month",
  left: "{count} lost in a year",
  noChurn: "no whole month yet",
  paidTrials: "{paid} out of {finished}",
  noTrials: "none finished yet",
  runningTrials: "{count} still running",
  recurringChart: "Monthly recurring revenue (MRR) at each month’s end",
  soFar: "so far",
  tipSubscribers: "Subscribers: {count}",
  movement: "What came and went",
  movementText: "How recurring revenue changed in each month.",
  kinds: { new: "New", reactivated: "Reactivated", changed: "Changed", lost: "Lost" },
  net: "Net",
  month: "Month",
  everyMonth: "Every month in figures",
  retention: "Who stays",
  retentionText:
    "Of those who began to pay in a month: the percentage that still subscribed so many months later.",
  started: "Start",
  size: "Size",
  monthsLater: "Months later",
  cell: "{remaining} of {size}",
  running: "The month is not over",
  noRetention: "This picture appears in the month after your first paying subscriber.",
  lifetime: "Lifetime",
  lifetimeText: "One-off sales of this month and the eleven before. They count in nothing above.",
  lifetimeCount: "Sales",
  lifetimeRevenue: "Revenue",
  method: "How it is worked out",
  definitions: {
    recurring:
      "Monthly recurring revenue, or what all subscribers together pay a month: their last payment for a whole period, after discounts and without VAT. A yearly amount counts for a twelfth. Refunds and disputes do not change it.",
    subscribers:
      "Subscriptions that have been paid for and have not ended. One that is cancelling or past due counts until its end. A trial does not count.",
    churn:
      "Of the subscribers at the start of a month, the share that left during it, over the last twelve whole months together.",
    trials:
      "Of the finished trials, the share that went on to pay. A trial is finished once it is over, ended or paid for. It covers the trials of this month and the eleven before.",
    new: "The monthly amount of those who pay for the first time.",
    reactivated: "That of those who pay again after an earlier subscription had ended.",
    changed: "The difference from another plan, another price or a discount that runs out.",
    lost: "The monthly amount of what ended or was paused, on the day of the end rather than that of the cancellation.",
    retention:
      "Measured at the end of each calendar month after the starting month. Someone who returns starts again in the month of their return.",
    lifetime: "Purchases that do not renew, without VAT and less refunds and disputes.",
  },
};

export const subscribersCopy = { nl, en };
