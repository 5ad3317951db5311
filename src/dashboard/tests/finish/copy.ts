const nl = {
  cancel: "Annuleren",
  soFar: "Het oordeel tot nu toe",
  pageOff: "{path} staat uit. Zet de pagina onder Instellingen aan om de test te laten lopen.",
  blocked: "De controle voor livegang houdt dit tegen. Onder Instellingen zie je wat er ontbreekt.",
  end: {
    title: "Test beëindigen",
    text: "Iedereen ziet daarna {path} zoals de pagina zelf is, en er komen geen bezoekers meer bij. De resultaten blijven bewaard. Wil je later verder, pauzeer de test dan.",
    submit: "Test beëindigen",
  },
  publish: {
    title: "Variant {variant} publiceren",
    changes: "Wat er verandert op {path}",
    text: "Iedereen ziet daarna deze variant, en de test is afgelopen. In de geschiedenis van de pagina kun je dit terugdraaien.",
    nothing: "Er verandert niets: deze variant is de pagina zoals ze nu is.",
    noVerdict:
      "Er is nog geen oordeel. Een verschil dat je nu ziet kan toeval zijn, dus je kiest op gevoel.",
    notWinner: "De test wijst deze variant niet aan als de beste.",
    lessMoney: "Deze variant brengt meer leads, maar tot nu toe minder geld.",
    hasDraft:
      "Je publiceert de variant zoals die is getest. Wijzigingen in het concept van de test gaan niet mee.",
    rival:
      "Op deze pagina loopt nu de test ‘{test}’. Die begint hierdoor aan een nieuwe ronde, vanaf nul.",
    outdated: "De test of de pagina is intussen gewijzigd. Kijk opnieuw wat er verandert.",
    unknown: "De test ‘{test}’ heeft geen gepubliceerde variant {variant}.",
    submit: "Variant {variant} publiceren",
  },
};

const en: typeof nl = {
  cancel: "Cancel",
  soFar: "The verdict so far",
  pageOff: "{path} is switched off. Switch the page on under Settings to let the test run.",
  blocked: "The launch check blocks this. Settings shows what is missing.",
  end: {
    title: "End the test",
    text: "Everyone then sees {path} as the page itself is, and no more visitors enter the test. The results are kept. To carry on later, pause the test instead.",
    submit: "End the test",
  },
  publish: {
    title: "Publish variant {variant}",
    changes: "What changes on {path}",
    text: "Everyone then sees this variant, and the test has ended. You can undo this in the page’s history.",
    nothing: "Nothing changes: this variant is the page as it is now.",
    noVerdict:
      "There is no verdict yet. A difference that you see now may be chance, so you are choosing on instinct.",
    notWinner: "The test does not name this variant as the best.",
    lessMoney: "This variant brings more leads, but so far less money.",
    hasDraft:
      "You publish the variant as it was tested. Changes in the test’s draft are not included.",
    rival:
      "The test ‘{test}’ is now running on this page. This makes it start a new run, from zero.",
    outdated: "The test or the page has changed in the meantime. Check again what changes.",
    unknown: "The test ‘{test}’ has no published variant {variant}.",
    submit: "Publish variant {variant}",
  },
};

export const finishCopy = { nl, en };
