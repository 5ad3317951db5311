import { addressOf } from "./address";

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

/** The screens of a split test, which the page list, the editor and the results all link to. */
export const testLinks = {
  create: (page: string): string => addressOf(testPaths.create, { page }),
  setup: (test: string): string => addressOf(testPaths.setup, { test }),
  results: (test: string): string => addressOf(testPaths.results, { test }),
  end: (test: string): string => addressOf(testPaths.end, { test }),
  review: (test: string): string => addressOf("/admin/publish", { document: `experiment:${test}` }),
  history: (test: string): string =>
    addressOf("/admin/history", { document: `experiment:${test}` }),
  editor: (test: string, variant: string): string =>
    addressOf("/admin/pages/edit", { test, variant }),
  preview: (test: string, variant: string): string =>
    addressOf("/admin/preview", { document: `experiment:${test}`, variant }),
  publish: (test: string, variant: string): string =>
    addressOf(testPaths.publish, { test, variant }),
};
