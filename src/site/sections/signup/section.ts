import { defineSection } from "~/site/define-section";
import { popupCopy } from "~/site/features/lead-form/copy";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { signupButtonCopy } from "~/site/features/signup-button/copy";
import { signupCopy } from "./copy";
import { Signup } from "./view";

/** The form at the foot of a long page, which every signup button opens as a popup. */
export default defineSection({
  label: { nl: "Aanmelden met pop-up", en: "Signup with popup" },
  group: "form",
  hasForm: true,
  needs: ["front-page"],
  load(page) {
    const { signup, popup: wording } = page.copy(signupCopy);
    const { success, ...invitation } = wording;
    const { form, heading } = page.copy(popupCopy);
    const popup = {
      copy: { ...invitation, heading },
      form: loadLeadForm(page, { ...form, success }),
    };
    return { copy: signup, popup, ...page.copy(signupButtonCopy) };
  },
  View: Signup,
});
