const nl = {
  on: "Op",
  homePage: "de homepage",
  andMore: "en nog {count}",
  topics: {
    publicUrl:
      "De site heeft nog geen eigen adres. Gedeelde links en zoekmachines hebben dat nodig.",
    company: "De bedrijfsgegevens zijn nog voorbeelden. Kopers moeten kunnen zien wie verkoopt.",
    support:
      "Het e-mailadres voor vragen is nog een voorbeeld, dus klanten kunnen je niet bereiken.",
    checkout: "Zonder betaallink kan niemand afrekenen.",
    planLink: "Dit plan heeft geen betaallink, dus zijn eigen link leidt niet naar een betaling.",
    unknownPlan: "Een pagina noemt een plan dat haar markt niet heeft, en laat het dus weg.",
    quizSource:
      "De quiz noemt transacties en rendementen zonder bron. Controleer de cijfers en zeg waar ze vandaan komen.",
    destinations:
      "Een bestemming kan zo niets ontvangen. Elke bestemming heeft een eigen naam nodig, en haar geheim moet volledig op de server staan.",
    claims:
      "Claims zonder bron blijven van de live site weg. Vul het echte cijfer en de bron in van wat je wilt tonen.",
    exampleFigures:
      "Bij jouw bron staat nog ons voorbeeldcijfer. Vul in wat de bron zegt, ook als dat hetzelfde is.",
    gainPromise:
      "De knop ‘Start met winnen op de markt’ belooft winst, terwijl een bezoeker geld kan verliezen.",
    typedPrice: "Een tekst noemt een uitgetypte prijs, die niet meeverandert met je prijzen.",
    typedReturn: "Een tekst noemt een uitgetypt rendement, zonder bron.",
    typedTrial:
      "Een tekst noemt een gratis proefperiode die de bezoeker daarna niet aangeboden krijgt. Pas de tekst aan, of laat de pagina naar de proef leiden.",
    formerPrices:
      "Van-prijzen zonder bron blijven van de live site weg, met hun korting. Geef alleen een bron voor een prijs die je echt hebt gevraagd.",
    trades: "Transacties zonder bron blijven van de live site weg.",
    tradeLeftOut:
      "Een transactie heeft een datum in de toekomst, en telt tot die dag niet als bewijs.",
    deadline: "Een einddatum is verstreken. Nu geldt de volgende prijs, of het aanbod is gesloten.",
    examplePrices:
      "Deze prijzen zijn nog ons voorbeeld, en bezoekers zien ze als de jouwe. Vul ze in, ook waar ze kloppen.",
    priceConflict: "Twee prijzen spreken elkaar tegen.",
    trial: "Zonder betaallink voor de proef beloven de aanmeldpagina’s geen proefperiode.",
    nextPageOff:
      "Een formulier leidt naar een pagina die uit staat, dus de aanmelding eindigt met een bedankje. Kijk of je advertenties niet meer beloven.",
    affiliate:
      "Alleen een link van Whop neemt de affiliatecode mee. Voor verkopen via deze links krijgt je affiliate niets.",
    video:
      "Dit adres wijst naar een verzameling in plaats van één video, dus de pagina toont dia’s.",
    friends:
      "De challenge geeft extra kansen voor de e-mailadressen van vrienden, en dat mag in Nederland niet. Een persoonlijke link vraagt geen adressen.",
    quizProfit:
      "De winst in een dossier volgt niet uit de koersen. Verbeter de koersen, of de winst.",
    privacyOff: "Een privacypagina staat uit, terwijl formulieren nog om persoonsgegevens vragen.",
    legal: "De privacytekst, voorwaarden en actievoorwaarden zijn concepten. Laat ze nakijken.",
    webhook: "Er is geen webhook, dus leads worden alleen opgeslagen. Je vindt ze onder Leads.",
    mailServer:
      "Er is geen mailserver, dus er gaat geen mail de deur uit. Laat SMTP_URL instellen op de server.",
    mailSender: "Er is een mailserver, maar zonder afzender gaat er geen mail de deur uit.",
    mailLinks:
      "Zonder eigen adres van de site werken de links in een mail niet, ook die om af te melden niet.",
    mailDomain:
      "De afzender staat niet op je eigen domein, dus je mail wordt geweigerd of belandt in de spam.",
    mailDkim:
      "Mail gaat weg zonder DKIM-handtekening, want op de server ontbreekt DKIM_PRIVATE_KEY. Tekent je mailserver zelf niet, dan kan je mail in de spam belanden.",
    mailDkimDomain:
      "Mail wordt ondertekend voor een ander domein dan dat van de afzender. Gmail en Yahoo willen dat die gelijk zijn.",
    mailDraw:
      "Alleen bevestigde adressen loten mee, maar deelnemers krijgen geen mail om mee te bevestigen. Daarvoor zijn een mailserver, een afzender en de deelnamemail nodig.",
    mailWelcome:
      "Een reeks gaat alleen naar wie zijn toestemming heeft bevestigd, maar de welkomstmail waarin dat gebeurt staat uit.",
    mailPayments:
      "De funnel hoort niet wie koopt of opzegt, dus kopers krijgen mail alsof ze niets kochten. Koppel Stripe of Whop, of zet deze reeksen uit.",
    mailWaitingList:
      "De wachtlijst belooft een mail zodra er plek is. Daarvoor zijn een mailserver en een afzender nodig, en moet de mail ‘Wachtlijst’ aan staan.",
    mailClosed: "Een mail noemt iets dat gesloten is of uit staat.",
    mailText: "Een mail belooft iets dat de funnel niet kan waarmaken.",
  },
  conflicts: {
    notCheaper: "De feestdagenactie is niet goedkoper dan levenslang.",
    notDearer: "Een eenmalige prijs is niet hoger dan die van één maand.",
    nextNotHigher:
      "De prijs na de einddatum is niet hoger, dus de klok jaagt bezoekers voor niets op.",
    formerNotHigher: "De van-prijs is niet hoger dan de prijs, dus hij wordt weggelaten.",
    formerAboveLifetime:
      "De feestdagenactie noemt een normale prijs die hoger is dan wat levenslang nu kost.",
    aboveLifetime: "Eén periode van een abonnement is niet goedkoper dan levenslang.",
    periodsReversed:
      "Een langere periode kost niet meer dan een kortere. Vul de prijs van de hele periode in, niet die per maand.",
    dearerThanMonthly: "Voor langer vooruit betalen is duurder dan per maand betalen.",
  },
};

const en: typeof nl = {
  on: "On",
  homePage: "the home page",
  andMore: "and {count} more",
  topics: {
    publicUrl: "The site has no public address yet. Shared links and search engines need one.",
    company: "The company details are still placeholders. Buyers must be able to see who sells.",
    support: "The support address is still an example, so customers cannot reach you.",
    checkout: "Without a checkout link, nobody can pay.",
    planLink: "This plan has no checkout link, so its own link leads to no payment.",
    unknownPlan: "A page names a plan that its market lacks, and so leaves it out.",
    quizSource:
      "The quiz states trades and returns without a source. Verify the figures, and say where they come from.",
    destinations:
      "A destination cannot receive anything as it is. Each needs a name of its own, and its whole secret must be on the server.",
    claims:
      "Claims without a source stay off the live site. Enter the true figure and the source of those that you want to show.",
    exampleFigures:
      "Our example figure still stands beside your source. Enter what the source says, even if it is the same.",
    gainPromise:
      "The button “Start met winnen op de markt” promises a gain, while a visitor can lose money.",
    typedPrice: "A text has a typed-out price, which will not follow your prices.",
    typedReturn: "A text has a typed-out return, without a source.",
    typedTrial:
      "A text names a free trial that the visitor is not offered afterwards. Reword it, or have the page lead to the trial.",
    formerPrices:
      "Former prices without a source stay off the live site, with their discounts. Give a source only for a price that you really charged.",
    trades: "Trades without a source stay off the live site.",
    tradeLeftOut: "A trade is dated in the future, and is not shown as proof until that day.",
    deadline: "A deadline has passed. The next price now applies, or the offer is closed.",
    examplePrices:
      "These prices are still our examples, and visitors see them as yours. Enter each one, also where it is right.",
    priceConflict: "Two prices contradict each other.",
    trial: "Without a checkout link for the trial, the signup pages do not promise one.",
    nextPageOff:
      "A form leads to a page that is off, so a signup ends in a thank-you. Check that your ads promise nothing more.",
    affiliate:
      "Only a Whop link carries the affiliate tag. Your affiliate is not credited for sales through these links.",
    video: "This address names a collection rather than one video, so the page shows slides.",
    friends:
      "The challenge gives extra chances for friends’ e-mail addresses, which Dutch rules do not allow. A personal link asks for no addresses.",
    quizProfit:
      "A dossier’s profit does not follow from its share prices. Correct the prices, or the profit.",
    privacyOff: "A privacy page is off, while forms still ask for personal data.",
    legal: "The privacy text, terms and prize terms are drafts. Have them reviewed.",
    webhook: "There is no webhook, so leads are only stored. You will find them under Leads.",
    mailServer: "There is no mail server, so no mail leaves. Have SMTP_URL set on the server.",
    mailSender: "There is a mail server, but no mail leaves without a sender.",
    mailLinks:
      "Without the site’s public address the links in a mail do not work, not even the one to unsubscribe.",
    mailDomain: "The sender is not on a domain of yours, so your mail is refused or lands in spam.",
    mailDkim:
      "Mail leaves without a DKIM signature, because the server has no DKIM_PRIVATE_KEY. Unless your mail server signs it, it may land in spam.",
    mailDkimDomain:
      "Mail is signed for another domain than the sender’s. Gmail and Yahoo want the two to match.",
    mailDraw:
      "Only confirmed addresses enter the draw, but entrants get no mail to confirm with. That takes a mail server, a sender and the entry mail.",
    mailWelcome:
      "A sequence goes only to people who confirmed their opt-in, but the welcome mail in which they do so is off.",
    mailPayments:
      "The funnel does not hear who buys or cancels, so buyers are mailed as if they had not bought. Connect Stripe or Whop, or switch these sequences off.",
    mailWaitingList:
      "The waiting list promises a mail when places open up. That takes a mail server and a sender, and the ‘Waiting list’ mail must be on.",
    mailClosed: "A mail names something that is closed or switched off.",
    mailText: "A mail promises something that the funnel cannot keep.",
  },
  conflicts: {
    notCheaper: "The holiday offer is no cheaper than lifetime.",
    notDearer: "A one-off price is no higher than that of one month.",
    nextNotHigher:
      "The price after the deadline is no higher, so the countdown hurries visitors for nothing.",
    formerNotHigher: "The former price is no higher than the price, so it is left off.",
    formerAboveLifetime: "The holiday offer names a normal price above what lifetime costs now.",
    aboveLifetime: "One period of a recurring plan is no cheaper than lifetime.",
    periodsReversed:
      "A longer period costs no more than a shorter one. Enter the price of the whole period, not that of a month.",
    dearerThanMonthly: "Paying further ahead costs more than paying monthly.",
  },
};

export const findingCopy = { nl, en };
