export const testPaths = {
  list: "/admin/tests",
  create: "/admin/tests/new",
  setup: "/admin/tests/setup",
  results: "/admin/tests/results",
  pause: "/admin/tests/pause",
  resume: "/admin/tests/resume",
  end: "/admin/tests/end",
  publish: "/admin/tests/publish",
  remove: "/admin/tests/remove",
} as const;

const withQuery = (path: string, query: Record<string, string>): string =>
  `${path}?${new URLSearchParams(query)}`;

/** The screens of a split test, which the page list, the editor and the results all link to. */
export const testLinks = {
  create: (page: string): string => withQuery(testPaths.create, { page }),
  setup: (test: string): string => withQuery(testPaths.setup, { test }),
  results: (test: string): string => withQuery(testPaths.results, { test }),
  end: (test: string): string => withQuery(testPaths.end, { test }),
  review: (test: string): string => withQuery("/admin/publish", { document: `experiment:${test}` }),
  history: (test: string): string =>
    withQuery("/admin/history", { document: `experiment:${test}` }),
  editor: (test: string, variant: string): string =>
    withQuery("/admin/pages/edit", { test, variant }),
  preview: (test: string, variant: string): string =>
    withQuery("/admin/preview", { document: `experiment:${test}`, variant }),
  publish: (test: string, variant: string): string =>
    withQuery(testPaths.publish, { test, variant }),
};
