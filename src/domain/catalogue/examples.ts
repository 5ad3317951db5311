import { tradeFigures } from "~/domain/settings/challenge";
import type { ClaimId } from "~/domain/settings/claims";
import type { Settings } from "~/domain/settings/schema";

type OwnFacts = (settings: Settings) => boolean;

function ownClaim(id: ClaimId): OwnFacts {
  return ({ claims }) => Boolean(claims[id].name || claims[id].source || !claims[id].isExample);
}

function ownCase(id: "case1" | "case2" | "case3"): OwnFacts {
  return (settings) => ownClaim(id)(settings) || settings.images[id] !== undefined;
}

function ownTrade(id: "case1" | "case2"): OwnFacts {
  return ({ challenge: { source, [id]: trade } }) =>
    Boolean(source || trade.name || trade.examples.length < tradeFigures.length);
}

const ownReturns: OwnFacts = (settings) =>
  ownClaim("return2024")(settings) || ownClaim("market2024")(settings);

/** The stories that we made up, each with whether the operator has given facts in its place. */
const stories = {
  case1: ownCase("case1"),
  case2: ownCase("case2"),
  case3: ownCase("case3"),
  performer1: ownClaim("performer1"),
  performer2: ownClaim("performer2"),
  performer3: ownClaim("performer3"),
  firstTrade: ownTrade("case1"),
  secondTrade: ownTrade("case2"),
  returns: ownReturns,
} satisfies Record<string, OwnFacts>;

export type ExampleId = keyof typeof stories | "mostPopular";

/** A story is told only in a preview, and never beside a name, source or figure of the operator's. */
export function allowsExample(id: ExampleId, settings: Settings): boolean {
  const isPreview = settings.mode === "preview";
  // A claim in words: a source backs it, where it would contradict a story.
  if (id === "mostPopular") return isPreview || settings.claims.mostPopular.source !== undefined;
  return isPreview && !stories[id](settings);
}
