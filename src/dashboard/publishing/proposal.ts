import { type ChangeGroup, changeGroups } from "~/dashboard/shell/changes/change-groups";
import { compareDocument } from "~/dashboard/shell/changes/compare-document";
import { pageVocabulary } from "~/dashboard/shell/changes/page-vocabulary";
import type { Vocabulary } from "~/dashboard/shell/changes/vocabulary";
import { editorAddress } from "~/dashboard/shell/findings/finding-links";
import type { DashboardRequest } from "~/dashboard/shell/request";
import {
  describeKey,
  planNames,
  settingAddress,
} from "~/dashboard/shell/setting-names/setting-names";
import type { WrittenTree } from "~/domain/content/documents";
import { pathIn } from "~/domain/content/page-documents";
import type { Finding } from "~/domain/launch-check/finding";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import type { Settings } from "~/domain/settings/schema";
import { fill } from "~/domain/text/copy";
import type { ContentDocument } from "~/server/modules/content";
import { publishingCopy } from "./copy";
import { excessWeight } from "./excess-weight";

export interface WordedMistake {
  place: string;
  problem: string;
  /** Where it can be mended. */
  href: string;
}

/** What publishing a draft or restoring a revision would do, in the operator's words. */
export interface Proposal {
  groups: ChangeGroup[];
  /** What weighs more than its line in the list shows. */
  effects: { text: string; isGrave: boolean }[];
  mistakes: WordedMistake[];
  blockers: Finding[];
  warnings: Finding[];
  planNames: WrittenTree;
  removesPage: boolean;
  /** It shortens a retention period, and what is then erased cannot be restored. */
  erasesData: boolean;
}

function pricesOf({ markets }: Settings): string {
  const prices = Object.values(markets).map(({ vat, vatRate, plans }) => [
    vat,
    vatRate,
    Object.entries(plans)
      .map(([id, { price, next, endsAt, interval }]) => [id, price, next, endsAt, interval])
      .sort(),
  ]);
  return JSON.stringify(prices);
}

function keepsShorter(before: Settings, after: Settings): boolean {
  return (["eventDays", "leadDays"] as const).some(
    (period) => (after.retention[period] ?? Infinity) < (before.retention[period] ?? Infinity),
  );
}

function wordMistake(
  { key, problem }: SettingsMistake,
  { language }: DashboardRequest,
  own: { path?: string; body: WrittenTree; vocabulary: Vocabulary },
): WordedMistake {
  const [group, path = "", ...inPage] = key;
  if (group !== "pages") {
    const place = describeKey(key, language, own.body);
    return { place, problem: problem[language], href: settingAddress(key.join(".")) };
  }
  const unknown = { kinds: [], standard: {}, standardText: () => undefined };
  const labels =
    path === own.path
      ? own.vocabulary.labels(inPage, own.body)
      : pageVocabulary(unknown, language).labels(inPage.slice(0, 1), {});
  return {
    place: [fill(publishingCopy[language].page, { path }), ...labels].join(" › "),
    problem: problem[language],
    href: editorAddress(path),
  };
}

export async function propose(
  request: DashboardRequest,
  document: ContentDocument,
  body: WrittenTree | undefined,
): Promise<Proposal> {
  const { id, published } = document;
  const { site, mistakes, blockers, warnings } = await request.services.content.review(id, body);
  const comparison = compareDocument(request, document, { body, site });
  const path = id === "settings" ? undefined : pathIn(id, body ?? published);
  const [before, after] = [request.site, site];
  const removesPage = path !== undefined && !body && published?.from !== undefined;
  const excess = await excessWeight(request, site, path);
  const happens = {
    goesLive: before.settings.mode !== "live" && after.settings.mode === "live",
    leavesLive: before.settings.mode === "live" && after.settings.mode !== "live",
    prices: mistakes.length === 0 && pricesOf(before.settings) !== pricesOf(after.settings),
    erasesData: keepsShorter(before.settings, after.settings),
    newPage: path !== undefined && !published && !before.findAny(path) && !!after.find(path),
    removesPage: removesPage && !after.findAny(path),
    overBudget: excess !== undefined,
  };
  const effects = Object.entries(publishingCopy[request.language].effects)
    .filter(([name]) => happens[name as keyof typeof happens])
    .map(([name, text]) => ({
      text: fill(text, { path: path ?? "", ...excess }),
      isGrave: name !== "newPage",
    }));
  const own = { path, body: comparison.after, vocabulary: comparison.vocabulary };
  return {
    groups: happens.removesPage ? [] : changeGroups(comparison),
    effects,
    mistakes: mistakes.map((mistake) => wordMistake(mistake, request, own)),
    blockers,
    warnings,
    planNames: planNames(site.settings),
    removesPage: happens.removesPage,
    erasesData: happens.erasesData,
  };
}
