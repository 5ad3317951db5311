import { queryOf } from "~/domain/visits/link-query";
import { readStored, store } from "./storage";

const storageKey = "referred_by";

/** The `?ref=` of this visit or an earlier one: a friend may look around before signing up. */
export function currentReferral(): string | null {
  const code = queryOf(location).get("ref");
  if (code) store(storageKey, code);
  return code || readStored(storageKey);
}
