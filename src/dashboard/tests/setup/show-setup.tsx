import type { WrittenTest } from "~/dashboard/shell/written-test";
import type { TestRequest } from "~/dashboard/tests/test-route";
import { readOutlook } from "./outlook";
import { showVariants } from "./shown-variants";
import { SetupView } from "./view";

export async function showSetup(
  request: TestRequest,
  test: WrittenTest,
  error?: string,
): Promise<Response> {
  const { site } = request;
  const page = site.findAny(test.path);
  const draft = await request.services.content.draftSite(test.document.id);
  const variants = await showVariants(request, test, draft);
  const next = draft.site.experiments.find(({ name }) => name === test.name);
  const plan = { goal: test.goal, shares: variants.map(({ share }) => share) };
  const running = site.experimentOn(test.path)?.name;
  const isOver = test.state === "ended";
  const view = (
    <SetupView
      {...{ test, variants, error }}
      typed={request.fields}
      outlook={page && !isOver ? await readOutlook(request, page, plan) : undefined}
      pageProblem={page ? (site.find(test.path) ? undefined : "pageOff") : "pageGone"}
      rival={running === test.name || isOver ? undefined : running}
      hasAds={page?.ads?.some(({ headline, picture }) => headline || picture) ?? false}
      startsRun={next?.fingerprint !== test.experiment?.fingerprint}
    />
  );
  return request.show(view, { title: test.name, status: error ? 422 : 200 });
}
