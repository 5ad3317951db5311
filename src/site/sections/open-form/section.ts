import { defineSection } from "~/site/define-section";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { openFormCopy } from "./copy";
import { OpenForm } from "./view";

/** Answers a post without scripts from a page that is gone. It promises nothing of what that page said. */
export default defineSection({
  label: { nl: "Los formulier", en: "Form alone" },
  group: "opening",
  opening: { headline: [] },
  hasForm: true,
  load(page) {
    const { title, heading, submit } = page.copy(openFormCopy);
    return { meta: { title, description: "" }, heading, form: loadLeadForm(page, { submit }) };
  },
  View: OpenForm,
});
