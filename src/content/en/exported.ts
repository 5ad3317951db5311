import type { ExportedCopy } from "~/content/types/exported";

export default {
  needsScripts: "This form needs JavaScript. Please switch it on and reload the page.",
  privacy: {
    sent: "This website has no database of its own. When you send a form, your browser passes the following straight to our automation services, where we keep it:",
    answers:
      "If you play the Challenge or fill in the questionnaire, your answers go to the same services, as do the code of your personal link and that of the link that brought you here. If you name friends, their names and email addresses travel with your signup, to award your extra entry. We never email them.",
    notCounted:
      "Your cookie choice travels with your signup too. Which pages you open, which buttons you click and how far you watch a video is noted only in your own browser, and that list is not sent to us. If the cookie banner asks about this counting, it waits for your consent.",
    purposes: [
      [
        "Seeing which ads work",
        "Visitor code, how you reached us, signups and payments",
        "Our legitimate interest in effective advertising",
      ],
      [
        "Measuring and targeting ads on Meta and TikTok",
        "Visits, signups, checkout clicks, IP address, browser details and ad identifiers",
        "Your consent",
      ],
      ["Preventing abuse", "A hidden check field", "Our legitimate interest in a secure website"],
    ],
    trap: "If the hidden check field is filled in, the signup probably came from a bot. It is still sent, marked as such. This website makes no other automated decisions about you.",
    storage: [
      [
        "last_lead",
        "Your email address, to fill in at the checkout, with your choice about news and offers and your Challenge entry",
        "Local storage: until you clear it",
      ],
      ["sent_events", "Keeps an answer from being sent twice", "Local storage: until you clear it"],
      [
        "access_pass, access_failures",
        "Remembers the right access code, or how often a wrong one was entered",
        "Local storage: until you clear it",
      ],
    ],
    clearing:
      "A cookie’s term starts again whenever we update it. Expired cookies with your visitor code and how you reached us are restored from local storage. You can clear or block both in your browser, and the forms will keep working.",
    recipients: [
      "Our automation services, such as a mailing tool. Your browser sends them your signup and your answers directly, so they also see your IP address and browser details.",
      "Meta and TikTok, only if this website uses them and you have consented. Their pixels report page views, signups and checkout clicks, and Meta’s also your progress in the Challenge or the questionnaire. We never send them your answers.",
      "Our hosting provider, which serves the website’s files. It may keep technical logs that include your IP address.",
      "Regulators and law enforcement, only where the law requires it.",
    ],
    checkout:
      "So that you need not type anything twice and we can recognise your payment, the link to that page may carry your email address, your language, the campaign labels and your visitor code. This website itself hears nothing of your payment.",
    retention:
      "We keep signups and answers in our automation services until we delete them, either at your request or because we no longer need them for the purposes above. The table above shows how long your browser keeps its part.",
    security:
      "Your browser is instructed to run only our own scripts on our pages, plus those of Meta and TikTok if this website uses them. We load those only after you consent.",
  },
} satisfies ExportedCopy;
