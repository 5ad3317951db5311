import { addressOf } from "~/dashboard/shell/address";
import type { DashboardLanguage } from "~/dashboard/shell/language";
import { keyOf, labelsOf } from "~/dashboard/shell/setting-names/setting-names";
import type { WrittenTree } from "~/domain/content/documents";
import type { Finding } from "~/domain/launch-check/finding";

export interface FieldLink {
  /** The dotted key. */
  name: string;
  label: string;
}

export function editorAddress(page: string): string {
  return addressOf("/admin/pages/edit", { page });
}

/** The dotted keys that a finding is about. */
export function namesOf({ topic, keys, set }: Finding): readonly string[] {
  return topic === "destinations" || topic === "legal" ? [topic] : (keys ?? Object.keys(set));
}

/** The settings that a finding is about. Its sentence has the subject, so their labels leave that out. */
export function fieldsOf(
  finding: Finding,
  language: DashboardLanguage,
  written?: WrittenTree,
): FieldLink[] {
  const fields = namesOf(finding)
    .filter((name) => !name.startsWith("pages."))
    .map((name) => {
      const labels = labelsOf(keyOf(name), language, written);
      const keepsFirst = labels.length < 2 || /^(markets|texts|experiments)\./.test(name);
      return { name, labels: keepsFirst ? labels : labels.slice(1) };
    });
  const last = fields[0]?.labels.at(-1);
  const isSame = fields.every(({ labels }) => labels.length > 1 && labels.at(-1) === last);
  const isRepeated = isSame && (fields.length > 1 || fields[0]?.name.endsWith(".checkout"));
  return fields.map(({ name, labels }) => ({
    name,
    label: (isRepeated ? labels.slice(0, -1) : labels).join(" › ") || name,
  }));
}

/** The pages on which it shows, or whose own entry it is about. */
export function pagesOf(finding: Finding): string[] {
  const own = namesOf(finding).flatMap((name) => /^pages\.([^.]+)/.exec(name)?.[1] ?? []);
  return [...new Set([...(finding.pages ?? []), ...own])];
}
