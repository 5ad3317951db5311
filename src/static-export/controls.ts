import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";

/** The site with each running test's control as its page. Plain files cannot choose a variant. */
export function withControls(site: Site): Site {
  function control(page: Page): Page {
    const first = site.experimentOn(page.path)?.variants[0];
    return first ? { ...first.page, variant: undefined } : page;
  }
  return {
    ...site,
    settings: { ...site.settings, experiments: {} },
    pages: site.pages.map(control),
    find(path): Page | undefined {
      const page = site.find(path);
      return page && control(page);
    },
    experiments: [],
    experimentOn: () => undefined,
  };
}

export function describeControls({ experiments }: Site): string[] {
  return experiments
    .filter(({ status }) => status === "running")
    .map(
      ({ name, path, variants: [control] }) =>
        `Only the server runs split tests. Of the experiment ${name}, ${path} shows the control (${control?.name}) to everyone, and nothing is counted.`,
    );
}
