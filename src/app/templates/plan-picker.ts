import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { loadPricing } from "~/app/loading/pricing.server";
import { template } from "~/app/template";
import nl from "~/content/nl/plan-picker";
import type { PageContext } from "~/domain/site/page-context";
import { PlanPickerPage, type PlanPickerPageProps } from "~/pages/plan-picker/plan-picker-page";

function load(context: PageContext): PageData<PlanPickerPageProps> {
  return loadPage(context, (page) => ({
    copy: page.copy("plan-picker", { nl }),
    pricing: loadPricing(page),
  }));
}

export default template(PlanPickerPage, load);
