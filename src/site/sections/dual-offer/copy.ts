import { defineCopy } from "~/site/define-copy";

export const dualOfferCopy = defineCopy("video-sales.offer", {
  nl: {
    eyebrow: "Het aanbod",
    heading: "Je weet hoe het werkt. Kijk je mee?",
  },
});
