import { type CopyOf, defineCopy } from "~/site/define-copy";

export const accessCopy = defineCopy("access", {
  en: {
    meta: {
      title: "Private access | {product}",
      description: "This page of {product} is by invitation. Enter your access code to open it.",
    },
    tab: "Sealed file",
    eyebrow: "By invitation",
    heading: "This file opens with a code.",
    intro: "You will find yours in the invitation we sent you.",
    form: {
      label: "Access code",
      required: "Please enter your access code",
      button: "Open the file",
      verifying: "Verifying...",
      wrong: {
        title: "Authentication failed",
        description: "Incorrect code. You have {attempts} attempts remaining.",
      },
      lastAttempt: "Incorrect code. You have 1 attempt remaining.",
      locked: { title: "Too many attempts", description: "Please try again later." },
      wait: { one: "The lock lifts in 1 minute.", other: "The lock lifts in {minutes} minutes." },
      failure: { title: "Something went wrong", description: "Please try again later" },
    },
    help: { text: "No code, or lost it?", link: "Contact us" },
  },
});

export type AccessCopy = Omit<CopyOf<typeof accessCopy>, "meta">;
export type AccessFormCopy = AccessCopy["form"];
