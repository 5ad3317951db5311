import { defineCopy } from "~/site/define-copy";

export const signupButtonCopy = defineCopy("sales", {
  nl: {
    button: "Bekijk de gratis uitleg",
  },
});
