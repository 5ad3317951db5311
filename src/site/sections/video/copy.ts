import { defineCopy } from "~/site/define-copy";

export const videoIntroCopy = defineCopy("landing.video", {
  nl: { eyebrow: "De uitleg", heading: "Het hele idee in het kort" },
});
