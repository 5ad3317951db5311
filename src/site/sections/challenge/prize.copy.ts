import { defineCopy } from "~/site/define-copy";

/** The second half of the prize, while lifetime access has no price to give as its value. */
export const prizeWithoutValueCopy = defineCopy<string>("challenge.prize.extraWithoutValue", {
  nl: "plus levenslang gratis toegang tot de app",
});
