import { defineCopy, withWordingIfOff } from "~/site/define-copy";

const withVideo = defineCopy("sales", {
  nl: {
    button: "Bekijk de gratis uitleg",
  },
});

export const signupButtonCopy = withWordingIfOff(withVideo, "/vsl", {
  nl: { button: "Meld je gratis aan" },
});
