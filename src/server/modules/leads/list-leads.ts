import { emailKey } from "~/domain/leads/fields/email";
import { type HoldFlag, holdFlags } from "~/domain/leads/hold";
import { lastTouchTags, readAdDirectory, selectTags } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import {
  hasStatus,
  type LeadSearch,
  type LeadStatus,
  leadStatuses,
  matchingSubmissions,
  peopleIn,
} from "./find-leads";
import { isFirstSignup, isWithin } from "./first-signup";
import { countHeld } from "./held-leads";
import { findBuyers, payingAddressesOf } from "./payers";
import { isTrusted } from "./trusted";

export interface ListedLead {
  id: number;
  name: string;
  email: string;
  at: number;
  page: string;
  source: string;
  campaign: string | null;
  statuses: LeadStatus[];
  /** Why any of their submissions is held back. */
  heldFor: HoldFlag[];
  /** Other addresses under which they have paid. */
  paysAs: string[];
}

export interface Leads {
  leads: ListedLead[];
  matches: number;
  /** Among those listed where the search is for held leads, and otherwise in all. */
  held: Record<HoldFlag, number>;
  /** Customers whom the text finds, and who never signed up. */
  buyers: string[];
  /** The person at whom the next page starts. */
  older?: number;
}

const perPage = 50;

/** One page of people, newest first, under their latest name and with the signup that made them a lead. */
export async function listLeads(db: Queries, search: LeadSearch, startAt?: number): Promise<Leads> {
  const directory = await readAdDirectory(db);
  const matching = matchingSubmissions(db, directory, search);
  const found = await matching
    .select("person_id")
    .distinct()
    .$call((query) => (startAt ? query.where("person_id", "<=", startAt) : query))
    .orderBy("person_id", "desc")
    .limit(perPage + 1)
    .execute();
  const ids = found.slice(0, perPage).map(({ person_id }) => person_id);
  const older = found[perPage]?.person_id;
  const { matches } =
    startAt || older
      ? await db
          .selectFrom(peopleIn(matching))
          .select((row) => row.fn.countAll<number>().as("matches"))
          .executeTakeFirstOrThrow()
      : { matches: ids.length };

  const submissions = await db
    .selectFrom("submissions")
    .select(["person_id as id", "name", "email", "created_at as at", "page", "flag"])
    .select(["last_source as source", ...selectTags(lastTouchTags)])
    .select([isFirstSignup.as("isFirst"), isWithin(directory, search).as("isWithin")])
    .select(leadStatuses.map((status) => hasStatus[status].as(status)))
    .select(isTrusted.as("isTrusted"))
    .where("person_id", "in", [0, ...ids])
    .where("is_test", "=", 0)
    .orderBy("sequence")
    .execute();
  const paying = await payingAddressesOf(db, ids);
  const leads = ids.flatMap((person) => {
    const own = submissions.filter(({ id }) => id === person);
    const latest = own.findLast((row) => row.isTrusted) ?? own.at(-1);
    if (!latest) return [];
    const { id, name, email } = latest;
    const signup =
      own.find((row) => (search.status === "held" ? row.held && row.isWithin : row.isFirst)) ??
      latest;
    const { at, page, source } = signup;
    const campaign = directory.campaignOf(signup).name || null;
    const statuses = leadStatuses.filter((status) => own.some((row) => row[status]));
    const heldFor = holdFlags.filter((flag) => own.some((row) => row.held && row.flag === flag));
    const keys = paying
      .filter((row) => row.person_id === id)
      .map((row) => emailKey(row.email ?? ""));
    const paysAs = [...new Set(keys)].filter((key) => key !== emailKey(email));
    return { id, name, email, at, page, source, campaign, statuses, heldFor, paysAs };
  });
  const heldFor = async (flag: HoldFlag): Promise<number> => {
    if (search.status !== "held") return countHeld(db, flag);
    const counted = matching.select((row) => row.fn.countAll<number>().as("held"));
    return (await counted.where("flag", "=", flag).executeTakeFirstOrThrow()).held;
  };
  const held = { trap: await heldFor("trap"), burst: await heldFor("burst") };
  return { leads, matches, older, held, buyers: await findBuyers(db, search.text) };
}
