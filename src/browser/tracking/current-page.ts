import { type ExportPlan, exportPlanName } from "~/domain/site/export-plan";

/** Undefined on a page that the server sent. */
export function exportPlan(): ExportPlan | undefined {
  const written = document.querySelector<HTMLMetaElement>(`meta[name=${exportPlanName}]`)?.content;
  return written ? JSON.parse(written) : undefined;
}

/** This page's route: `/capture`, also where a file host calls it `/capture/` or `/capture.html`. */
export function currentPage(): string {
  return exportPlan()?.page ?? location.pathname;
}
