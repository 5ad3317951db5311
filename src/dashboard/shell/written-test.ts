import type { WrittenTree } from "~/domain/content/documents";
import { experimentDocumentId, experimentNameIn } from "~/domain/content/experiment-documents";
import { mergeLayers } from "~/domain/content/layers";
import { isExperimentName, writtenVariantNames } from "~/domain/experiments/entry";
import { type Experiment, type Goal, goals } from "~/domain/experiments/experiment";
import type { Site } from "~/domain/site/site";
import type { ContentDocument } from "~/server/modules/content";
import type { TestState } from "./parts/test-actions";
import type { DashboardRequest } from "./request";

/** A split test as its draft has it, which may be ahead of what visitors get. */
export interface WrittenTest {
  name: string;
  document: ContentDocument;
  /** The draft, under what the file sets. */
  entry: WrittenTree;
  /** The present address of its page. */
  path: string;
  goal: Goal;
  /** The control comes first. */
  variants: string[];
  state: TestState;
  isInFile: boolean;
  /** As visitors get it. Absent before it starts, and once it no longer fits the site. */
  experiment?: Experiment;
}

/** Undefined where the document holds no test. */
function describeTest(site: Site, document: ContentDocument): WrittenTest | undefined {
  const { id, draft, published, locked } = document;
  const name = experimentNameIn(id);
  // What waited in the draft of a test that has ended was never tested.
  const own = published?.status === "ended" ? published : (draft ?? published);
  const entry = mergeLayers(own ?? {}, locked);
  if (name === undefined || typeof entry.page !== "string") return undefined;
  const experiment = site.experiments.find((each) => each.name === name);
  const isInFile = Object.keys(locked).length > 0;
  const stopped = entry.status === "ended" ? "ended" : "paused";
  return {
    ...{ name, document, entry, isInFile, experiment },
    path: site.findAny(entry.page)?.path ?? entry.page,
    goal: goals.find((goal) => goal === entry.goal) ?? "lead",
    variants: writtenVariantNames(entry),
    state: published || isInFile ? (experiment?.status ?? stopped) : "draft",
  };
}

export async function readTest(
  { site, services }: DashboardRequest,
  name: string,
): Promise<WrittenTest | undefined> {
  if (!isExperimentName(name)) return undefined;
  return describeTest(site, await services.content.read(experimentDocumentId(name)));
}

export async function listTests({ site, services }: DashboardRequest): Promise<WrittenTest[]> {
  const documents = await services.content.listExperiments();
  return documents.flatMap((document) => describeTest(site, document) ?? []);
}

export function isEditable({ isInFile, state }: WrittenTest): boolean {
  return !isInFile && state !== "ended";
}

/** What a variant is laid over: the page's entry as visitors get it, and not its draft. */
export function publishedEntry({ published = {}, locked }: ContentDocument): WrittenTree {
  const {
    path: _path,
    from: _from,
    formerly: _formerly,
    ...entry
  } = mergeLayers(published, locked);
  return entry;
}
