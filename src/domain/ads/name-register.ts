import { cleanTag } from "~/domain/visits/tag-value";
import { type Identity, nameKey } from "./identity";
import { idsByName, type Mention, type Sighting, scopedName } from "./name-claims";

export type Identify = (mention: Mention) => Identity;

/**
 * Ads in several ad sets often share a name. While their links carry only that name, their spend
 * has to stay with it, or the visitors would stand on one row and their cost on others.
 */
function idsKnownByName(
  sightings: readonly Sighting[],
  claimants: Map<string, string[]>,
): Map<string, Mention> {
  const visited = sightings.filter(({ visitors }) => visitors > 0);
  const inLinks = new Set(visited.map(({ id }) => id));
  const found = new Map<string, Mention>();
  for (const sighting of visited) {
    const ids = sighting.id ? [] : (claimants.get(scopedName(sighting)) ?? []);
    if (ids.length < 2) continue;
    for (const id of ids) if (!inLinks.has(id)) found.set(id, sighting);
  }
  return found;
}

/**
 * Works out which mentions are the same, from sightings in the order of their first appearance.
 * Each keeps its first name until the operator's spend gives a later one.
 */
export function nameRegister(sightings: readonly Sighting[]): Identify {
  const claimants = idsByName(sightings);
  const knownByName = idsKnownByName(sightings, claimants);
  const paidIds = new Set(sightings.flatMap((one) => (one.confirmation && one.id) || []));

  /** The key, and the same within its scope. No name holds a prefix: `nameKey` drops underscores. */
  function keysOf(given: Mention): [key: string, scoped: string] {
    const mention = knownByName.get(given.id) ?? given;
    const scoped = scopedName(mention);
    const ids = claimants.get(scoped) ?? [];
    // Some links have the platform's id in the place of the name.
    const asId = paidIds.has(mention.name) && mention.name;
    const id = mention.id || asId || (ids.length === 1 && ids[0]);
    if (id) return [`id_${id}`, id];
    // A name that several ids share belongs to none of them.
    return [(ids.length > 1 ? "name_" : "") + nameKey(mention.name), scoped];
  }

  const namers = new Map<string, Sighting>();
  for (const sighting of sightings) {
    if (!nameKey(sighting.name)) continue;
    const [, scoped] = keysOf(sighting);
    const namer = namers.get(scoped);
    if (!namer || (sighting.confirmation ?? 0) > (namer.confirmation ?? 0)) {
      namers.set(scoped, sighting);
    }
  }

  // Reports ask about the same few tags once for every row that they read.
  const answers = new Map<string, Identity>();
  return (mention) => {
    const asked = `${mention.id}\n${mention.scope}\n${mention.name}`;
    let identity = answers.get(asked);
    if (!identity) {
      const [key, scoped] = keysOf(mention);
      identity = { key, name: cleanTag((namers.get(scoped) ?? mention).name) || mention.id };
      answers.set(asked, identity);
    }
    return identity;
  };
}
