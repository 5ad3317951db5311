import type { Key } from "~/domain/content/documents";

/** Something written that the site cannot be made from. */
export interface SettingsMistake {
  /** Its place in the file's shape, such as `pages`, `/zomer`, `next`. */
  key: Key;
  /** A whole sentence, in each of the dashboard's languages. */
  problem: { nl: string; en: string };
}

/** Values that each read well but do not fit together, such as a form that leads to no page. */
export class SiteMistakes extends Error {
  constructor(readonly mistakes: readonly SettingsMistake[]) {
    super(mistakes.map(({ key, problem }) => `${key.join(".")}: ${problem.en}`).join("\n"));
  }
}
