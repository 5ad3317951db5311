import type { LeadFormCopy } from "~/content/types/lead-form";

export default {
  name: "First Name",
  email: "Email Address",
  emailHint: "Did you mean {email}?",
  optIn: "Also email me news and offers",
  privacy: { before: "How we handle your details:", link: "privacy policy" },
  trap: "Leave this field empty",
  busy: "Please wait...",
  onward: "Continue",
  errors: {
    name_required: "Please enter your first name",
    name_too_short: "Please use at least 2 characters",
    name_incomplete: "Please enter both your first and last name",
    name_invalid: "Your name contains a character we cannot read",
    name_too_long: "Please use at most 100 characters",
    email_required: "Please enter a valid email address",
    email_invalid: "Please enter a valid email address",
    email_too_long: "An email address has at most 254 characters",
    friend_incomplete: "Enter both name and email address, or leave both empty",
    field_required: "Fill in this field",
    field_invalid: "Check what you entered here",
    field_too_long: "Use at most 200 characters",
  },
  success: {
    title: "Thank you for joining!",
    description: "You'll be redirected to the main page.",
  },
  failure: { title: "Something went wrong", description: "Please try again later" },
} satisfies LeadFormCopy;
