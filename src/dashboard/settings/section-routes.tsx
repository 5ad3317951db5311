import type { ReactNode } from "react";
import { get, post, type Route } from "~/dashboard/shell/screen";
import { isList, valueAt } from "~/domain/content/trees";
import { listPictures } from "~/server/modules/pictures";
import { sectionOf, sectionPath } from "./addresses";
import { type SectionId, settingsCopy } from "./copy";
import { loadDraft, type SentForm } from "./draft";
import { editsIn } from "./form/edits";
import { removeFields, saveEdits } from "./form/save-edits";
import { marketIn, PlansSection } from "./plans/view";
import { sectionIds } from "./section-icons";
import { BrandSection } from "./sections/brand";
import { ClaimsSection } from "./sections/claims";
import { CompanySection } from "./sections/company";
import { DestinationsSection } from "./sections/destinations";
import { PagesSection } from "./sections/pages";
import { PrivacySection } from "./sections/privacy";
import { QuizSection } from "./sections/quiz";
import { TestimonialsSection } from "./sections/testimonials";
import { TradesSection } from "./sections/trades";
import { VideosSection } from "./sections/videos";
import { type SettingsRequest, showInLayout } from "./show";
import { TextsSection } from "./texts/view";

const views: Record<SectionId, (request: SettingsRequest) => ReactNode | Promise<ReactNode>> = {
  brand: async ({ db }) => <BrandSection pictures={await listPictures(db)} />,
  company: () => <CompanySection />,
  plans: (request) => <PlansSection market={marketIn(request.query("market"))} />,
  claims: () => <ClaimsSection />,
  testimonials: () => <TestimonialsSection />,
  trades: () => <TradesSection />,
  quiz: () => <QuizSection />,
  videos: () => <VideosSection />,
  texts: ({ services }) => <TextsSection builtIn={services.content.texts} />,
  pages: () => <PagesSection />,
  destinations: ({ services }) => (
    <DestinationsSection variables={Object.keys(services.environment.variables)} />
  ),
  privacy: () => <PrivacySection />,
};

async function showSection(
  request: SettingsRequest,
  id: SectionId,
  sent?: SentForm,
): Promise<Response> {
  const draft = await loadDraft(request, sent);
  const language = id === "plans" ? marketIn(request.query("market")) : "nl";
  const role = id === "quiz" ? "challenge" : "home";
  return showInLayout(request, draft, await views[id](request), {
    ...settingsCopy[request.language].sections[id],
    previewed: draft.site.pages.find((page) => page.role === role && page.language === language)
      ?.path,
    status: sent?.conflicts.size ? 409 : 200,
  });
}

/** The screen that the form was on, with this field in focus or with none. */
function wayBack(request: SettingsRequest, field?: string): string {
  const address = new URL(request.ownPath(), request.url);
  if (field) address.searchParams.set("field", field);
  else address.searchParams.delete("field");
  return address.pathname + address.search;
}

async function saveSection(request: SettingsRequest, id: SectionId): Promise<Response> {
  const { content } = request.services;
  const { remove, add, autosave } = request.fields;
  const edits = editsIn(request.fields);
  const merge = await saveEdits(content, edits);
  if (autosave || merge.conflicts.size > 0) {
    return showSection(request, id, {
      ...merge,
      edits: new Map(edits.map((edit) => [edit.name, edit])),
    });
  }
  if (remove) {
    const isRemoved = await removeFields(content, edits, remove);
    return request.done(wayBack(request), isRemoved ? "settingRemoved" : "settingNotRemoved");
  }
  if (add) {
    const list = valueAt(merge.tree, add.split(".", 1));
    return request.c.redirect(
      wayBack(request, add.replace("*", String(isList(list) ? list.length : 0))),
      303,
    );
  }
  const { mistakes } = await content.draftSite("settings");
  const wrong = mistakes.find(({ key }) => sectionOf(key) === id);
  return request.done(wayBack(request, wrong?.key.join(".")), "draftSaved");
}

export const sectionRoutes: Route[] = sectionIds.flatMap((id) => [
  get(sectionPath(id), "settings:write", (request) => showSection(request, id)),
  post(sectionPath(id), "settings:write", (request) => saveSection(request, id)),
]);
