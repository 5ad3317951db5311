import { cleanTag } from "~/domain/visits/tag-value";
import { type Identity, idKey, nameKey } from "./identity";

/** A campaign or an ad as one link or line of spend gave it. */
export interface Mention {
  /** Empty where there was none. */
  id: string;
  name: string;
  /** Names are compared within this: for an ad, its campaign's key. */
  scope: string;
}

export interface Evidence {
  visitors: number;
  /** Counts up as the operator saves spend under it. Null if only links gave it, which anyone can make. */
  confirmation: number | null;
}

type Sighting = Mention & Evidence;

export interface NameRegister {
  identify(mention: Mention): Identity;
}

/** An id that brought less than this share of another's visitors does not contest a name. */
const contestingShare = 0.1;

interface Claim {
  visitors: number;
  isConfirmed: boolean;
}

function scopedName({ scope, name }: Mention): string {
  const key = nameKey(name);
  return key && `${scope}\n${key}`;
}

/**
 * For each name, the ids that it may belong to. A link can tie a name to an id only while one of
 * the two is new, so made-up tags cannot join two campaigns that exist.
 */
function claimsByName(sightings: readonly Sighting[]): Map<string, Map<string, Claim>> {
  const claims = new Map<string, Map<string, Claim>>();
  const seenIds = new Set<string>();
  for (const sighting of sightings) {
    const { id, visitors, confirmation } = sighting;
    const name = scopedName(sighting);
    const isNew = !claims.has(name) || !seenIds.has(id);
    seenIds.add(id);
    if (!name) continue;
    const ids = claims.get(name) ?? new Map<string, Claim>();
    claims.set(name, ids);
    const earlier = ids.get(id);
    if (!id || !(isNew || earlier || confirmation !== null)) continue;
    ids.set(id, {
      visitors: visitors + (earlier?.visitors ?? 0),
      isConfirmed: confirmation !== null || earlier?.isConfirmed === true,
    });
  }
  return claims;
}

/** A name that two real ids share belongs to neither. */
function ownerOf(ids: Map<string, Claim> | undefined): string | undefined {
  const all = [...(ids ?? [])];
  const most = all.reduce((highest, [, { visitors }]) => Math.max(highest, visitors), 0);
  const confirmed = all.filter(([, { isConfirmed }]) => isConfirmed);
  const serious =
    confirmed.length > 0
      ? confirmed
      : all.filter(([, { visitors }]) => visitors >= most * contestingShare);
  return serious.length === 1 ? serious[0]?.[0] : undefined;
}

/**
 * Works out which mentions are the same, from sightings in the order of their first appearance.
 * Each keeps its first name until the operator's spend gives a later one.
 */
export function nameRegister(sightings: readonly Sighting[]): NameRegister {
  const owners = new Map([...claimsByName(sightings)].map(([name, ids]) => [name, ownerOf(ids)]));

  /** The key, and the same within its scope. */
  function keysOf(mention: Mention): [key: string, scoped: string] {
    const id = mention.id || owners.get(scopedName(mention));
    return id ? [idKey(id), idKey(id)] : [nameKey(mention.name), scopedName(mention)];
  }

  const namers = new Map<string, Sighting>();
  for (const sighting of sightings) {
    if (!nameKey(sighting.name)) continue;
    const [, scoped] = keysOf(sighting);
    const namer = namers.get(scoped);
    if (!namer || (sighting.confirmation ?? -1) > (namer.confirmation ?? -1)) {
      namers.set(scoped, sighting);
    }
  }

  return {
    identify(mention: Mention): Identity {
      const [key, scoped] = keysOf(mention);
      return { key, name: cleanTag((namers.get(scoped) ?? mention).name) || mention.id };
    },
  };
}
