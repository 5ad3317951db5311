import { pathOf } from "~/domain/content/page-documents";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import { problemWithAddress, takenBy } from "~/domain/site/address";
import type { Site } from "~/domain/site/site";
import type { ContentDocument } from "~/server/modules/content";

/** The path that was meant by "Zomer Actie", "zomer/" or a pasted link. */
export function pathFrom(typed: string): string {
  const words = typed
    .normalize("NFKD")
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "")
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\/[^/]*|[?#].*$/g, "")
    .replace(/^[\s/]+|[\s/]+$/g, "");
  return `/${words.replace(/\s+/g, "-")}`;
}

/** Why a page cannot have this address. A draft holds its address too, though it is not published. */
export function addressProblem(
  path: string,
  site: Site,
  others: readonly ContentDocument[],
  renamed?: string,
): SettingsMistake["problem"] | undefined {
  const isDrafted = others.some((other) => other.draft && pathOf(other) === path);
  return problemWithAddress(path, site, renamed) ?? (isDrafted ? takenBy(path, path) : undefined);
}
