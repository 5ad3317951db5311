import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { popupCopy } from "~/site/features/lead-form/copy";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import type { PageSource } from "~/site/page-source";
import { captureCopy, proofCopy, startCopy, waitingListCopy } from "./copy";
import { Capture, type CaptureProps } from "./view";

const pitches = {
  trial(page: PageSource): CaptureProps {
    const { meta, form, eyebrows, points, ...copy } = page.copy(captureCopy);
    const bySource: Record<string, string> = eyebrows;
    const eyebrow = bySource[page.context.page.form?.source ?? ""] ?? eyebrows.general;
    return { meta, copy, eyebrow, points, form: loadLeadForm(page, form) };
  },
  proof(page: PageSource): CaptureProps {
    const { meta, form, badges, proofLabel, proof, ...copy } = page.copy(proofCopy);
    return {
      meta,
      copy,
      proof: { badge: badges[0], label: proofLabel, statements: proof },
      form: loadLeadForm(page, form),
    };
  },
  "waiting-list"(page: PageSource): CaptureProps {
    const { meta, form, eyebrow, points, ...copy } = page.copy(waitingListCopy);
    return { meta, copy, eyebrow, points, form: loadLeadForm(page, form) };
  },
  popup(page: PageSource): CaptureProps {
    const { form, ...popup } = page.copy(popupCopy);
    return { meta: page.copy(startCopy).meta, popup, form: loadLeadForm(page, form) };
  },
};

/** A whole page with one form, which shows on a phone without scrolling. */
export default defineSection({
  options: { pitch: v.picklist(["trial", "proof", "waiting-list", "popup"]) },
  hasForm: true,
  load: (page, { pitch }) => pitches[pitch](page),
  View: Capture,
});
