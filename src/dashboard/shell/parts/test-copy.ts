const nl = {
  states: { draft: "Concept", running: "Loopt", paused: "Gepauzeerd", ended: "Afgelopen" },
  pause: "Pauzeren",
  resume: "Hervatten",
  end: "Beëindigen",
  publish: "Deze publiceren",
  publishVariant: "Deze publiceren: variant {variant}",
};

const en: typeof nl = {
  states: { draft: "Draft", running: "Running", paused: "Paused", ended: "Ended" },
  pause: "Pause",
  resume: "Resume",
  end: "End",
  publish: "Publish this one",
  publishVariant: "Publish this one: variant {variant}",
};

export const testCopy = { nl, en };
