import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Terms and conditions | {product}",
    description:
      "The terms of {product}: prices, free trial, cancellation, guarantee and right of withdrawal.",
  },
  eyebrow: "Our agreement",
  heading: "Terms and conditions",
  text: "What you get from us, what it costs and how to leave.",
  facts: [
    { label: "Provider", value: "{company}" },
    { label: "Governing law", value: "Dutch law" },
  ],
  contents: "Contents",
  sections: [
    {
      heading: "Who we are",
      blocks: [
        "{product} is run by {company}, {companyAddress}, Dutch Chamber of Commerce no. {registration}. These terms apply to every membership and trial. You must be 18 or over to join.",
      ],
    },
    {
      heading: "The service",
      blocks: [
        "Members receive alerts on the publicly disclosed stock trades of US politicians, weekly analyses and access to a private community. Your access is for you alone.",
        {
          list: [
            "We give no financial advice and manage no money. You make your own decisions and trade through your own broker.",
            "Politicians have up to 45 days to disclose a trade. The price may have moved by then, and a filing may be incomplete or wrong.",
            "Past performance is no guarantee of future results. You may lose some or all of the money you invest.",
          ],
        },
      ],
    },
    {
      heading: "Prices and payment",
      blocks: [
        {
          list: [
            "Monthly, paid in advance: {monthly} a month, {monthlyVat}.",
            "Lifetime, paid once: {lifetime}, {lifetimeVat}.",
          ],
        },
        "You pay through an external payment provider, at the price shown at checkout. Price rises apply to new members only: you keep the price you joined at for as long as you stay.",
      ],
    },
    {
      heading: "Free trial",
      blocks: [
        "A trial is free and lasts 7 days, or 30 days if you have extended it. Cancel before it ends and you pay nothing.",
        "Unless you cancel, the trial automatically becomes a membership at {trial} a month, {trialVat}.",
      ],
    },
    {
      heading: "Duration and cancellation",
      blocks: [
        "A monthly membership runs until you cancel. You can do so in any month, with the payment provider or by emailing {supportEmail}, and you keep access until the end of the month you have paid for. If you paid through an app store, cancel there.",
        "A lifetime membership is paid for once. It gives you access for as long as we offer the service, and there is nothing to cancel.",
      ],
    },
    {
      heading: "30-day money-back guarantee",
      blocks: [
        "Not satisfied? Email {supportEmail} within 30 days of your purchase. We will refund your membership fee within 48 hours, and your access ends. Your bank may take a little longer to credit it. The guarantee does not cover investment losses, and is in addition to your statutory rights.",
      ],
    },
    {
      heading: "Right of withdrawal",
      blocks: [
        "As a consumer, you may withdraw from the contract within 14 days of entering into it, without giving a reason. Send a clear statement within that time to {supportEmail} or to {company}, {companyAddress}. We will refund everything within 14 days of receiving it, free of charge and by the method you paid with.",
        "You may use this wording, but you do not have to: “I hereby withdraw from my contract for {product}, entered into on [date]. [Name, address, date and, if on paper, signature]”",
      ],
    },
    {
      heading: "Liability",
      blocks: [
        "We work with care, but cannot promise that the service will always be available or free of errors. We are not liable for the outcome of your own investment decisions.",
        "Nothing here limits our liability for intent, gross negligence, death or personal injury, or your statutory rights if the service is not as agreed.",
      ],
    },
    {
      heading: "Complaints",
      blocks: [
        "Email your complaint to {supportEmail}. We reply within 24 hours on working days. If we cannot settle it together, you may take it to the competent court, including in the country where you live.",
      ],
    },
    {
      heading: "Governing law",
      blocks: [
        "These terms are governed by Dutch law. If you are a consumer living in another country, you keep the protection of that country’s mandatory rules.",
      ],
    },
  ],
} satisfies LegalDocumentCopy;
