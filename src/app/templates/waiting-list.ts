import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/waiting-list";
import en from "~/content/en/waiting-list";
import fr from "~/content/fr/waiting-list";
import nl from "~/content/nl/waiting-list";
import type { PageContext } from "~/domain/site/page-context";
import { CapturePage, type CapturePageProps } from "~/pages/capture/capture-page";

function load(context: PageContext): PageData<CapturePageProps> {
  return loadPage(context, (page) => {
    const { form, eyebrow, ...copy } = page.copy("waiting-list", { nl, en, fr, de });
    return { copy, eyebrow, form: loadLeadForm(page, form) };
  });
}

export default template(CapturePage, load);
