const nl = {
  goals: { lead: "leads", trial: "trials", sale: "verkopen", revenue: "omzet" },
  empty: "Deze test heeft nog geen bezoekers geteld.",
  emptyEnded: "Er zijn geen bezoekers geteld.",
  uneven: "Geen oordeel: de bezoekers zijn niet verdeeld zoals ingesteld.",
  better: "Variant {variant} is beter: {lift} meer {goal} per bezoeker dan variant {control}.",
  betterThanNothing: "Variant {variant} is beter: variant {control} leverde geen {goal} op.",
  lessMoney: {
    proven: "Variant {variant} levert meer leads op dan variant {control}, maar minder geld.",
    "so-far":
      "Variant {variant} levert meer leads op dan variant {control}, maar tot nu toe minder geld.",
  },
  worse: "Variant {variant} is slechter: {lift} minder {goal} per bezoeker dan variant {control}.",
  allWorse:
    "Elke variant is slechter dan variant {control}: ze leveren minder {goal} per bezoeker op.",
  noGain:
    "Hier valt weinig te winnen: geen variant levert {useful} meer {goal} op dan variant {control}.",
  wait: "Te vroeg: blijft het verschil zo, dan duurt het bij dit verkeer nog {duration}.",
  waitForFloor: "Te vroeg: bij dit verkeer duurt het nog {duration} tot de eerste vergelijking.",
  waitUnknown: "Te vroeg, en er gebeurt nog te weinig om te zeggen hoe lang het duurt.",
  paused: "Te vroeg, en tijdens de pauze komen er geen bezoekers bij.",
  undecided: "Onbeslist: er is geen winnaar aangetoond.",
  durations: {
    day: "ongeveer een dag",
    days: "ongeveer {count} dagen",
    weeks: "ongeveer {count} weken",
    months: "ongeveer {count} maanden",
    longer: "meer dan een half jaar",
  },
};

const en: typeof nl = {
  goals: { lead: "leads", trial: "trials", sale: "sales", revenue: "revenue" },
  empty: "This test has counted no visitors yet.",
  emptyEnded: "No visitors were counted.",
  uneven: "No verdict: the visitors were not split as intended.",
  better: "Variant {variant} is better: {lift} more {goal} per visitor than variant {control}.",
  betterThanNothing: "Variant {variant} is better: variant {control} brought no {goal}.",
  lessMoney: {
    proven: "Variant {variant} brings more leads than variant {control}, but less money.",
    "so-far": "Variant {variant} brings more leads than variant {control}, but so far less money.",
  },
  worse: "Variant {variant} is worse: it trails variant {control} by {lift} in {goal} per visitor.",
  allWorse: "Every variant is worse than variant {control} in {goal} per visitor.",
  noGain:
    "There is little to gain here: no variant brings {useful} more {goal} than variant {control}.",
  wait: "Too early: if the gap stays as it is, it will take {duration} at this traffic.",
  waitForFloor: "Too early: at this traffic the first comparison is {duration} away.",
  waitUnknown: "Too early, and too little is happening to say how long it will take.",
  paused: "Too early, and no visitors are added while it is paused.",
  undecided: "Undecided: no variant proved a winner.",
  durations: {
    day: "about a day",
    days: "about {count} days",
    weeks: "about {count} weeks",
    months: "about {count} months",
    longer: "more than half a year",
  },
};

export const verdictCopy = { nl, en };
