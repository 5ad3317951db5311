import { defineSection } from "~/site/define-section";
import { background } from "~/site/features/band/background";
import { linesOf } from "~/site/features/band/lines";
import { leadFormCopy } from "~/site/features/lead-form/copy";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { formCopy } from "./copy";
import { Form } from "./view";

/** A form that stands anywhere on a long page. */
export default defineSection({
  label: { nl: "Aanmeldformulier", en: "Lead form" },
  group: "form",
  options: { background: background("dark") },
  hasForm: true,
  load(page, { background }) {
    const { list, submit, ...copy } = page.copy(formCopy);
    const { success, received, onward } = page.copy(leadFormCopy);
    const staysHere = !page.context.page.form?.next;
    const form = loadLeadForm(page, {
      submit: submit || onward,
      success: staysHere ? { title: success.title, description: received } : undefined,
    });
    return { copy, points: linesOf(list), form, background };
  },
  View: Form,
});
