import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import en from "~/content/en/capture";
import nl from "~/content/nl/capture";
import type { PageContext } from "~/domain/site/page-context";
import { CapturePage, type CapturePageProps } from "~/pages/capture/capture-page";

function load(context: PageContext): PageData<CapturePageProps> {
  return loadPage(context, (page) => {
    const { form, eyebrows, ...copy } = page.copy("capture", { nl, en });
    const bySource: Record<string, string> = eyebrows;
    const eyebrow = bySource[page.row.form?.source ?? ""] ?? eyebrows.general;
    return { copy, eyebrow, form: loadLeadForm(page, form) };
  });
}

export default template(CapturePage, load);
