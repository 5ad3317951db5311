import type * as v from "valibot";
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

/** What a schema asks for, worded for the file's reader and for the dashboard. */
export interface Expectation {
  /** Completes the sentence "expected …", which follows a line number of the file. */
  expected: string;
  /** The whole sentence that stands beside a field. */
  nl: string;
  /** Left out: "Enter", and then `expected`. */
  en?: string;
}

type Issue = v.BaseIssue<unknown>;
type Problem = SettingsMistake["problem"];

// An issue has room for one message, so the two sentences are kept beside it.
const problems = new WeakMap<Issue, Problem>();

/** The message for any valibot schema or check whose issues reach the dashboard. */
export function expecting({ expected, nl, en }: Expectation): (issue: Issue) => string {
  return (issue) => {
    problems.set(issue, { nl, en: en ?? `Enter ${expected}.` });
    return expected;
  };
}

function problemOf(issue: Issue): Problem {
  if (issue.input === undefined) {
    return { nl: "Dit moet nog worden ingevuld.", en: "This still has to be filled in." };
  }
  const worded = problems.get(issue);
  if (worded) return worded;
  if (issue.expected === "never") {
    return { nl: "Deze instelling bestaat niet.", en: "There is no such setting." };
  }
  if (issue.type === "array") {
    return { nl: "Hier hoort een lijst te staan.", en: "A list belongs here." };
  }
  if (issue.type.includes("object") || issue.type === "record") {
    return {
      nl: "Hier hoort een groep instellingen te staan.",
      en: "A group of settings belongs here.",
    };
  }
  return { nl: "Deze waarde is hier niet mogelijk.", en: "This value is not possible here." };
}

export function mistakeOf(issue: Issue): SettingsMistake {
  return { key: (issue.path ?? []).map(({ key }) => String(key)), problem: problemOf(issue) };
}
