const nl = {
  title: "Testresultaten",
  back: "Alle tests",
  since: "Sinds {day}",
  setup: "Varianten",
  verdict: "Oordeel",
  grounds: {
    better: "Het echte verschil ligt vrijwel zeker tussen {low} en {high}.",
    atLeast: "Het echte verschil is vrijwel zeker minstens {low}.",
    several: "Elke variant is vergeleken met {control}, niet met de andere varianten.",
    keep: "Houd {control} aan en probeer iets anders.",
    "no-gain": "Langer wachten loont niet. Probeer een grotere verandering.",
    "too-early": "Kijk zo vaak als je wilt: dat maakt het oordeel niet minder betrouwbaar.",
    slow: "Een grotere verandering of meer verkeer geeft sneller antwoord.",
    undecided: "Wat je aan verschil ziet, kan toeval zijn.",
    empty: "De cijfers verschijnen hier zodra er bezoekers op {path} komen.",
    notYou: "Je eigen bezoeken, voorbeelden en bots tellen niet mee.",
    uneven:
      "Zo'n scheve verdeling ontstaat in minder dan 1 op de 1.000 tests door toeval. De groepen zijn dus niet vergelijkbaar, en elk verschil ertussen kan schijn zijn.",
  },
  lessMoney: {
    heading: "Meer leads, minder geld.",
    text: "Een bezoeker van {variant} bracht {revenue} op, een van {control} {controlRevenue}.",
    proven: "Dat is geen toeval meer.",
    "so-far": "Dat kan nog toeval zijn, dus wacht op meer verkopen voordat je kiest.",
  },
  split: {
    heading: "Verdeling van de bezoekers",
    share: "{actual}, ingesteld op {intended}",
    causesHeading: "Waarschijnlijke oorzaken",
    causes: [
      "Een cache of CDN vóór de funnel bewaart de pagina en geeft iedereen dezelfde variant.",
      "Een proxy haalt cookies weg of geeft veel bezoekers dezelfde cookie.",
      "Een script of monitor die zich als browser voordoet, komt steeds in dezelfde variant terug.",
      "Eén variant gaf een tijd een foutmelding. Kijk bij de problemen in het overzicht.",
    ],
    remedy:
      "Verhelp de oorzaak en start de test opnieuw. De cijfers van deze ronde blijven scheef.",
  },
  notes: {
    newRun:
      "Dit is ronde {number}, begonnen op {day}. Bij een wijziging of herstart begint de telling opnieuw, dus eerdere bezoekers tellen hier niet mee.",
    earlier: "Je bekijkt ronde {number}. Er is inmiddels een nieuwere.",
    toLatest: "Naar de nieuwste ronde",
    changed:
      "De varianten zijn sinds deze ronde gewijzigd. Zodra de test loopt, begint een nieuwe.",
    paused: "De test is gepauzeerd: er komen geen bezoekers bij. Latere betalingen tellen nog mee.",
    pageOff: "De pagina staat uit, dus de test staat stil.",
    ended:
      "Er komen geen bezoekers meer bij. Wat deze bezoekers later nog betalen of terugkrijgen, telt wel mee.",
  },
  variant: "Variant {name}",
  control: "Controle",
  outcomes: {
    better: "Beter",
    worse: "Slechter",
    "no-gain": "Geen winst",
    "too-early": "Te vroeg",
    undecided: "Onbeslist",
    lessMoney: "Meer leads",
  },
  steps: {
    visitors: "Bezoekers",
    leads: "Leads",
    checkouts: "Checkouts",
    trials: "Trials",
    sales: "Verkopen",
    revenue: "Omzet per bezoeker",
  },
  goal: "Doel",
  preview: "Bekijken",
  previewVariant: "Bekijken: variant {name}",
  lift: {
    heading: "Variant {variant} tegenover {control}",
    text: "Het verschil in {goal} per bezoeker. Pas als de hele marge boven of onder de nullijn ligt, is het geen toeval.",
    estimate: "Gemeten verschil",
    interval: "Marge",
    gain: "Aangetoonde winst",
    loss: "Aangetoond verlies",
    range: "{low} tot {high}",
    above: "minstens {low}",
    tooFew: "Te weinig gegevens",
    floor: "De grafiek begint bij zo'n {floor} {conversions} per variant.",
    table: "De cijfers per dag",
    day: "Dag",
  },
  runs: { heading: "Alle rondes", run: "Ronde {number}", visitors: "Bezoekers: {count}" },
  method: {
    heading: "Hoe er geteld en geoordeeld wordt",
    facts: [
      [
        "Bezoekers",
        "Iedereen telt één keer, bij de variant die hij het eerst zag, ook als hij dagen later of in een andere browser betaalt.",
      ],
      [
        "Omzet",
        "In euro's, inclusief btw, na terugbetalingen. Een verkoop in een andere munt telt mee zonder bedrag. Een trial levert pas omzet op bij de eerste betaling.",
      ],
      [
        "Oordeel",
        "Als de varianten in werkelijkheid gelijk zijn, wijst hooguit 1 op de 20 tests ooit een winnaar aan, ook als je elke dag kijkt.",
      ],
      [
        "Wachttijd",
        "Een ruwe schatting uit het verschil tot nu toe en het verkeer van de afgelopen week. Het kan een paar keer korter of langer uitvallen.",
      ],
    ],
  },
};

const en: typeof nl = {
  title: "Test results",
  back: "All tests",
  since: "Since {day}",
  setup: "Variants",
  verdict: "Verdict",
  grounds: {
    better: "The true difference almost certainly lies between {low} and {high}.",
    atLeast: "The true difference is almost certainly at least {low}.",
    several: "Each variant is compared with {control}, not with the other variants.",
    keep: "Keep {control} and try something else.",
    "no-gain": "Waiting longer will not pay. Try a bolder change.",
    "too-early": "Look as often as you like: it does not make the verdict less reliable.",
    slow: "A bolder change or more traffic gives an answer sooner.",
    undecided: "Any gap that you see may be chance.",
    empty: "The figures appear here once visitors reach {path}.",
    notYou: "Your own visits, previews and bots do not count.",
    uneven:
      "Chance gives a split this uneven in fewer than 1 in 1,000 tests. So the groups cannot be compared, and any gap between them may be an illusion.",
  },
  lessMoney: {
    heading: "More leads, less money.",
    text: "A visitor to {variant} brought in {revenue}, against {controlRevenue} for {control}.",
    proven: "That is more than chance.",
    "so-far": "That may still be chance, so wait for more sales before you choose.",
  },
  split: {
    heading: "How the visitors were split",
    share: "{actual}, set to {intended}",
    causesHeading: "Likely causes",
    causes: [
      "A cache or CDN in front of the funnel keeps the page and gives everyone the same variant.",
      "A proxy strips cookies, or gives many visitors the same one.",
      "A script or monitor that poses as a browser keeps landing in the same variant.",
      "One variant showed an error for a while. See the problems on the overview.",
    ],
    remedy: "Mend the cause and start the test again. This run's figures will stay skewed.",
  },
  notes: {
    newRun:
      "This is run {number}, which began on {day}. A change or a restart begins the count anew, so earlier visitors are left out here.",
    earlier: "You are looking at run {number}. There is a newer one.",
    toLatest: "Go to the latest run",
    changed: "The variants have changed since this run. A new one begins once the test is running.",
    paused: "The test is paused: no visitors are added. Later payments still count.",
    pageOff: "The page is switched off, so the test stands still.",
    ended:
      "No more visitors are added. What these visitors later pay or get refunded still counts.",
  },
  variant: "Variant {name}",
  control: "Control",
  outcomes: {
    better: "Better",
    worse: "Worse",
    "no-gain": "No gain",
    "too-early": "Too early",
    undecided: "Undecided",
    lessMoney: "More leads",
  },
  steps: {
    visitors: "Visitors",
    leads: "Leads",
    checkouts: "Checkouts",
    trials: "Trials",
    sales: "Sales",
    revenue: "Revenue per visitor",
  },
  goal: "Goal",
  preview: "Preview",
  previewVariant: "Preview: variant {name}",
  lift: {
    heading: "Variant {variant} against {control}",
    text: "The difference in {goal} per visitor. It is more than chance only once the whole margin lies above or below the zero line.",
    estimate: "Measured difference",
    interval: "Margin",
    gain: "Proven gain",
    loss: "Proven loss",
    range: "{low} to {high}",
    above: "at least {low}",
    tooFew: "Too little data",
    floor: "The chart starts at about {floor} {conversions} a variant.",
    table: "The figures by day",
    day: "Day",
  },
  runs: { heading: "All runs", run: "Run {number}", visitors: "Visitors: {count}" },
  method: {
    heading: "How it counts and judges",
    facts: [
      [
        "Visitors",
        "Everyone counts once, for the variant that they saw first, even if they pay days later or in another browser.",
      ],
      [
        "Revenue",
        "In euros, including VAT, after refunds. A sale in another currency counts without its amount. A trial brings revenue only with its first payment.",
      ],
      [
        "Verdict",
        "If the variants are really alike, at most 1 in 20 tests ever names a winner, even if you look every day.",
      ],
      [
        "Time to wait",
        "A rough estimate from the gap so far and the past week's traffic. It may turn out a few times shorter or longer.",
      ],
    ],
  },
};

export const resultsCopy = { nl, en };
