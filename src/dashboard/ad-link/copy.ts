const nl = {
  title: "Advertentielink maken",
  campaigns: "Campagnes",
  text: "De labels in de link vertellen van welke advertentie een lead of verkoop komt.",
  automatic:
    "Laat campagne en advertentie leeg bij Facebook, Instagram en TikTok: die vullen dan zelf de namen in, zodat ze altijd bij de geïmporteerde kosten passen.",
  make: "Link maken",
  local:
    "Deze link gebruikt het adres waarop de server luistert. Stel publicUrl in voordat je ermee adverteert.",
  needsCampaign: "Dit platform vult de campagne niet zelf in. Geef haar een naam.",
  result: "Je link",
  resultText: "Plak dit als bestemming van je advertentie.",
  copy: "Kopiëren",
  copied: "Gekopieerd",
};

const en: typeof nl = {
  title: "Build an ad link",
  campaigns: "Campaigns",
  text: "The tags in the link tell which ad a lead or a sale came from.",
  automatic:
    "Leave campaign and ad empty for Facebook, Instagram and TikTok: they then fill in the names themselves, which always match the imported spend.",
  make: "Build the link",
  local:
    "This link uses the address that the server listens on. Set publicUrl before you advertise with it.",
  needsCampaign: "This platform does not fill in the campaign itself. Give it a name.",
  result: "Your link",
  resultText: "Paste this as your ad’s destination.",
  copy: "Copy",
  copied: "Copied",
};

export const adLinkCopy = { nl, en };
