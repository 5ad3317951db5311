import { nameKey } from "./identity";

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

export type Sighting = Mention & Evidence;

interface Claim {
  visitors: number;
  isConfirmed: boolean;
}

/** An id that brought less than this share of another's visitors does not contest a name. */
const contestingShare = 0.1;

export function scopedName({ scope, name }: Mention): string {
  const key = nameKey(name);
  return key && `${scope}\n${key}`;
}

/** The operator's spend outweighs any link. */
function seriousIds(claims: Map<string, Claim>): string[] {
  const all = [...claims];
  const most = all.reduce((highest, [, { visitors }]) => Math.max(highest, visitors), 0);
  const confirmed = all.filter(([, { isConfirmed }]) => isConfirmed);
  const busy = all.filter(([, { visitors }]) => visitors >= most * contestingShare);
  return (confirmed.length > 0 ? confirmed : busy).map(([id]) => id);
}

/**
 * For each scoped name, the ids that it may belong to. A link can tie a name to an id only while
 * one of the two is new, so made-up tags cannot join two campaigns that exist.
 */
export function idsByName(sightings: readonly Sighting[]): Map<string, string[]> {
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
  return new Map([...claims].map(([name, ids]) => [name, seriousIds(ids)]));
}
