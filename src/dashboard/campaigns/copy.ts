const nl = {
  title: "Campagnes",
  makeLink: "Advertentielink maken",
  text: "Een verkoop telt voor de laatste advertentie vóór de checkout, met alle verlengingen en terugbetalingen.",
  addSpend: "Kosten invoeren",
  spend: "Kosten",
  perLead: "Kosten per lead",
  returnOnSpend: "Rendement",
  perCampaign: "Per campagne",
  perAd: "Per advertentie",
  untagged: "Zonder campagne",
  other: { campaign: "Overige campagnes", ad: "Overige advertenties" },
  cut: "De grootste {count} staan apart, de rest is opgeteld in de laatste rij. Gebruik een filter om daarin te kijken.",
  undivided:
    "Kosten zijn niet te verdelen over pagina’s, talen, of Facebook en Instagram. Haal dat filter weg om ze te zien.",
  noSpend:
    "Voor deze selectie zijn geen kosten bekend. Importeer of typ ze om de kosten per lead en het rendement te zien.",
  empty:
    "Nog geen verkeer in deze selectie. Met een gelabelde link weet je straks van welke advertentie elke lead komt.",
};

const en: typeof nl = {
  title: "Campaigns",
  makeLink: "Build an ad link",
  text: "A sale counts for the last ad before the checkout, with all its renewals and refunds.",
  addSpend: "Enter spend",
  spend: "Spend",
  perLead: "Cost per lead",
  returnOnSpend: "Return on spend",
  perCampaign: "By campaign",
  perAd: "By ad",
  untagged: "No campaign",
  other: { campaign: "Other campaigns", ad: "Other ads" },
  cut: "The largest {count} are listed, and the last row adds up the rest. Use a filter to look into it.",
  undivided:
    "Spend cannot be divided among pages, languages, or Facebook and Instagram. Remove that filter to see it.",
  noSpend:
    "No spend is known for this selection. Import or type it to see cost per lead and return on spend.",
  empty:
    "No traffic in this selection yet. With a tagged link you will know which ad each lead came from.",
};

export const campaignsCopy = { nl, en };
