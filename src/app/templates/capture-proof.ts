import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import nl from "~/content/nl/capture-proof";
import type { PageContext } from "~/domain/site/page-context";
import { CaptureProofPage, type CaptureProofPageProps } from "~/pages/capture/capture-proof-page";

function load(context: PageContext): PageData<CaptureProofPageProps> {
  return loadPage(context, (page) => {
    const { form, ...copy } = page.copy("capture-proof", { nl });
    return { copy, form: loadLeadForm(page, form) };
  });
}

export default template(CaptureProofPage, load);
