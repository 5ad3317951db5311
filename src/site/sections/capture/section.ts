import * as v from "valibot";
import { promisesTrial } from "~/domain/catalogue/promised-trial";
import type { CopySet } from "~/site/define-copy";
import type { PageMeta } from "~/site/define-section";
import { defineSection } from "~/site/define-section";
import { popupCopy } from "~/site/features/lead-form/copy";
import { loadLeadForm } from "~/site/features/lead-form/load-lead-form";
import { onOff } from "~/site/options";
import type { PageSource } from "~/site/page-source";
import { captureCopy, proofCopy, startCopy, waitingListCopy, withoutTrialCopy } from "./copy";
import { loadEvidence } from "./load-evidence";
import { type CaptureProps, CaptureWithEvidence } from "./view";

/** Takes the trial out of a pitch that could not keep it. The operator's own wording is left as it is. */
function keepable<Copy extends { meta: PageMeta; offer: string }>(
  page: PageSource,
  set: CopySet<Copy>,
): Copy {
  const copy = page.copy(set);
  if (promisesTrial(page.context.site, page.context.page, page.shop)) return copy;
  const plain = page.copy(withoutTrialCopy);
  const isKept = (key: string): boolean => {
    const own = page.settings.texts[`${page.language}.${set.key}.${key}`];
    return own !== undefined && !own.includes("{trial");
  };
  return {
    ...copy,
    offer: isKept("offer") ? copy.offer : plain.offer,
    meta: isKept("meta.description") ? copy.meta : { ...copy.meta, description: plain.description },
  };
}

const pitches = {
  trial(page: PageSource): CaptureProps {
    const { meta, form, eyebrows, points, ...copy } = keepable(page, captureCopy);
    const bySource: Record<string, string> = eyebrows;
    const eyebrow = bySource[page.context.page.form?.source ?? ""] ?? eyebrows.general;
    return { meta, copy, eyebrow, points, form: loadLeadForm(page, form) };
  },
  proof(page: PageSource): CaptureProps {
    const { meta, form, badges, proofLabel, proof, ...copy } = keepable(page, proofCopy);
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
  label: { nl: "Kop met formulier", en: "Headline with form" },
  group: "opening",
  options: {
    pitch: v.picklist(["trial", "proof", "waiting-list", "popup"]),
    hidesProof: onOff({
      nl: "Geen transacties en ervaring eronder",
      en: "No trades or testimonial below it",
    }),
  },
  hasForm: true,
  trial: ({ pitch }) => (pitch === "trial" || pitch === "proof" ? "pitches" : undefined),
  opening: {
    headline: [
      "capture.heading",
      "capture-proof.heading",
      "waiting-list.heading",
      "lead-popup.heading",
    ],
  },
  load: (page, { pitch, hidesProof }) => ({
    ...pitches[pitch](page),
    evidence: hidesProof ? undefined : loadEvidence(page),
  }),
  View: CaptureWithEvidence,
});
