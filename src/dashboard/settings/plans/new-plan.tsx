import { fieldAddress } from "~/dashboard/settings/addresses";
import { loadDraft } from "~/dashboard/settings/draft";
import { type SettingsRequest, showInLayout } from "~/dashboard/settings/show";
import type { FormValues } from "~/dashboard/shell/request";
import { describeKey } from "~/dashboard/shell/setting-names/setting-names";
import { isBuiltInPlan, maxPlanIdLength } from "~/domain/catalogue/plans";
import type { Key, WrittenTree } from "~/domain/content/documents";
import { mergeLayers } from "~/domain/content/layers";
import { startsWith, treeAt, valueAt, withValue } from "~/domain/content/trees";
import { fill } from "~/domain/text/copy";
import { plainText } from "~/domain/text/text-search";
import { plansCopy } from "./copy";
import { NewPlanView } from "./new-plan-view";
import { marketIn } from "./view";

export async function showNewPlan(
  request: SettingsRequest,
  errors: FormValues = {},
): Promise<Response> {
  const { language, fields } = request;
  const market = marketIn(request.query("market"));
  const { title, text } = plansCopy[language].add;
  const heading = { title, text: `${describeKey(["markets", market], language)}. ${text}` };
  const view = <NewPlanView market={market} typed={fields} errors={errors} />;
  const status = Object.keys(errors).length > 0 ? 422 : 200;
  return showInLayout(request, await loadDraft(request), view, {
    ...heading,
    status,
    isQuiet: true,
  });
}

function idFrom({ id, name = "", interval = "" }: FormValues): string {
  const words = plainText(name)
    .slice(0, maxPlanIdLength)
    .match(/[a-z0-9]+/g);
  return id?.trim().toLowerCase() || (words?.join("-") ?? interval);
}

/** What is wrong with a new plan, by field. The draft's own check says so, before anything is saved. */
async function errorsIn(
  request: SettingsRequest,
  key: Key,
  plan: WrittenTree,
): Promise<FormValues> {
  const { language, services } = request;
  const { draft = {}, locked } = await services.content.read("settings");
  const id = key.at(-1) ?? "";
  if (isBuiltInPlan(id) || valueAt(mergeLayers(draft, locked), key)) {
    return { id: fill(plansCopy[language].add.taken, { id }) };
  }
  const { mistakes } = await services.content.draftSite(
    "settings",
    treeAt(withValue(draft, key, plan), []),
  );
  const own = mistakes.filter((mistake) => startsWith(mistake.key, key));
  return Object.fromEntries(
    own.map((mistake) => [mistake.key[key.length] ?? "id", mistake.problem[language]]),
  );
}

export async function addPlan(request: SettingsRequest): Promise<Response> {
  const { fields, language, services } = request;
  const id = idFrom(fields);
  const key = ["markets", marketIn(request.query("market")), "plans", id];
  const typed = ["name", "interval", "price", "checkout"].map((name) => [
    name,
    fields[name]?.trim(),
  ]);
  const plan: WrittenTree = Object.fromEntries(typed.filter(([, value]) => value));
  const errors = await errorsIn(request, key, plan);
  if (Object.keys(errors).length > 0) return showNewPlan(request, errors);
  const { conflicts } = await services.content.save("settings", [{ key, to: plan }]);
  if (conflicts.length > 0)
    return showNewPlan(request, { id: fill(plansCopy[language].add.taken, { id }) });
  return request.done(
    fieldAddress(`${key.join(".")}.checkout`, request.query("from")),
    "planAdded",
  );
}
