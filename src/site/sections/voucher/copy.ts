import { type CopyOf, defineCopy } from "~/site/define-copy";
import { holidayValues } from "~/site/features/holiday/holiday-values";

export const voucherCopy = defineCopy(
  "holiday-offer.box",
  {
    nl: {
      eyebrow: "Speciale aanbieding",
      heading: "Levenslang, all-inclusive",
      name: "Levenslange toegang",
      saving: "Je bespaart {holidaySaving}",
      perDay: "Dat is {perDay} euro per dag in het eerste jaar, en daarna niets meer.",
      button: "Afrekenen",
    },
  },
  holidayValues,
);

export type VoucherCopy = CopyOf<typeof voucherCopy>;
