const nl = {
  title: "Advertentielink maken",
  campaigns: "Campagnes",
  text: "De labels in de link vertellen van welke advertentie een lead of verkoop komt.",
  automatic:
    "Laat campagne en advertentie leeg bij Facebook, Instagram en TikTok: die vullen dan zelf de namen in. Behalve bij X krijgt de link ook de ID’s van het platform mee, zodat bezoekers en kosten na een naamswijziging bij elkaar blijven.",
  make: "Link maken",
  needsCampaign: "Dit platform vult de campagne niet zelf in. Vul een naam in.",
  result: "Je link",
  resultText:
    "Plak dit ongewijzigd als bestemming van je advertentie. In een bio, bericht of mail vult het platform niets in.",
};

const en: typeof nl = {
  title: "Build an ad link",
  campaigns: "Campaigns",
  text: "The tags in the link tell which ad a lead or a sale came from.",
  automatic:
    "Leave campaign and ad empty for Facebook, Instagram and TikTok: they then fill in the names themselves. Except for X, the link also carries the platform’s ids, so visitors and spend stay together after a change of name.",
  make: "Build the link",
  needsCampaign: "This platform does not fill in the campaign itself. Give it a name.",
  result: "Your link",
  resultText:
    "Paste this unchanged as your ad’s destination. In a bio, a post or an email the platform fills nothing in.",
};

export const adLinkCopy = { nl, en };
