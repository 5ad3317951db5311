import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Privacy policy | {product}",
    description: "What {product} keeps about you, what we use it for and what your rights are.",
  },
  eyebrow: "Your data",
  heading: "Privacy policy",
  text: "What this website keeps about you, why we keep it and what say you have in it.",
  facts: [
    { label: "Issued by", value: "{company}" },
    { label: "Last updated", value: "3 May 2025" },
  ],
  contents: "Contents",
  sections: [
    {
      heading: "Who we are",
      blocks: [
        "{product} is run by {company} (“we”). We decide which personal data this website collects and what happens to it, which makes us the controller under the General Data Protection Regulation (GDPR).",
        {
          list: [
            "Address: {companyAddress}",
            "Chamber of Commerce no.: {registration}",
            "Email: {supportEmail}",
          ],
        },
        "This policy covers this website. The checkout and your own broker each have a privacy policy of their own.",
      ],
    },
    {
      heading: "What we keep",
      blocks: [
        "When you send a form, we store the following in our database:",
        {
          list: [
            "Your name and email address, as you enter them.",
            "The page, language and time of your signup. If you sign up more than once, we keep each signup.",
            "A random visitor code by which we recognise your browser.",
            "How you first and last reached us: the source (Instagram, say), the campaign labels in the link, the referring page and the page you landed on.",
            "If you tick the box for news and offers: the sentence beside it and the time, as proof of your consent.",
            "If the form asks for more, such as your phone number, a choice or a tick: your answer, with the question as it was worded.",
          ],
        },
        "If you play the Challenge or fill in the questionnaire, we keep your answers with your signup and pass them to our automation services. For the Challenge we also keep your entry, your personal link and who joins through it. If you name friends, we keep their names and email addresses to award your extra entry, and these travel with your signup. We never email them.",
        "If you join the waiting list, we store that as a signup, marked as such.",
        "For every form we note which steps succeed and how long they take, without what you type.",
        "We count for ourselves which pages you open, which buttons you click and how far you watch a video, along with your visitor code and how you reached us. If the cookie banner asks about this counting, we wait for your consent. We also store your cookie choice with your signup. We sometimes test several versions of a page, which may differ in wording or in the offer. Your visitor code decides at random which one you get. We store which version that was and when you first saw it, and link it to your signup and payments, also in what our automation services receive. While you are not counted, you get the usual version.",
        "When you click through to the checkout, we record which membership you chose, in which language and when, along with your visitor code and how you reached us. That code can link the click to your signup.",
        "Your IP address is held in the server’s memory to limit the number of requests per minute. We store it only temporarily, for Meta or TikTok, and only with your consent. After a wrong access code we store a keyed hash of your network address, not the address itself, to limit guessing. We keep such a hash with your Challenge entry too, to see whether many entries come from one address.",
        "You don’t have to give us anything, but we can’t handle your signup without a name, an email address and any other field that the form requires.",
      ],
    },
    {
      heading: "What we use it for",
      blocks: [
        "Every use needs a legal basis. These are ours:",
        {
          table: {
            columns: ["Purpose", "Data", "Legal basis"],
            rows: [
              [
                "Handling your signup",
                "Name, email address, anything else you fill in, page and language",
                "Our contract with you, or steps towards it at your request",
              ],
              [
                "Running the Challenge and fitting our offer to you",
                "Answers, entries and named friends",
                "The prize terms and our legitimate interest",
              ],
              ["Emailing news and offers", "Name and email address", "Your consent"],
              [
                "Seeing which ads and pages work",
                "Visitor code, how you reached us, pages, clicks, video progress, signups and payments",
                "Our legitimate interest in a good website and effective advertising, or your consent where the banner asks for it",
              ],
              [
                "Measuring and targeting ads on Meta and TikTok",
                "Visits, signups and purchases, hashed details, IP address, browser details and ad identifiers",
                "Your consent",
              ],
              [
                "Recording and following up payments",
                "Email address, amount, currency, customer and payment numbers",
                "Our contract with you",
              ],
              [
                "Preventing abuse",
                "IP address or its hash, and a hidden check field",
                "Our legitimate interest in a secure website",
              ],
            ],
          },
        },
        "If the hidden check field is filled in, the signup probably came from a bot. We keep it, but pass it on only once we have released it ourselves. This website makes no other automated decisions about you.",
      ],
    },
    {
      heading: "News and offers",
      blocks: [
        "The box for news and offers starts unticked, and you can sign up without ticking it.",
        "You can withdraw your consent at any time by writing to {supportEmail}. Leaving the box empty on a later form does not withdraw it. Anything we sent before you withdrew remains lawful.",
      ],
    },
    {
      heading: "Cookies and local storage",
      blocks: [
        "This website keeps a few details in your browser, in cookies and in local storage. The pixels of Meta (Facebook, Instagram) and TikTok load only if this website uses them, and only after you accept in the cookie banner. The same goes for the advertising cookies _fbc, ttclid, _fbp and _ttp.",
        "You can change your choice at any time through “Cookie choice” at the foot of the page, which is shown whenever this website asks for consent. If you withdraw, we stop the pixels, delete their cookies on this website and drop the reports that have not been sent yet.",
        {
          table: {
            columns: ["Name", "Purpose", "Kept for"],
            rows: [
              [
                "session_id",
                "Your random visitor code",
                "Cookie: {cookieDays} days. Local storage: until you clear it",
              ],
              [
                "first_touch, last_touch",
                "How you first and last reached us",
                "Cookie: {cookieDays} days. Local storage: until you clear it",
              ],
              [
                "traffic_source",
                "The source you last arrived from",
                "Local storage: until you clear it",
              ],
              [
                "utm_source, utm_medium, utm_campaign, utm_content, utm_term",
                "The campaign labels in the link you last followed",
                "Local storage: until you clear it or arrive from another source",
              ],
              [
                "quiz, survey",
                "Where you left off in the Challenge or the questionnaire, with your first name, your answers and the code of your personal link. Where local storage fails, your tab’s history holds this",
                "Local storage: until you clear it",
              ],
              [
                "referred_by",
                "The code of the link that brought you here",
                "Local storage: until you clear it",
              ],
              [
                "lead_attempt",
                "Keeps a signup that you send again from counting twice",
                "Local storage: until you clear it",
              ],
              [
                "pending_events",
                "Answers and steps that are still to be sent",
                "Local storage: until they have arrived",
              ],
              [
                "exitPopupShown",
                "Remembers that you have seen the popup that appears as you leave",
                "Local storage: until you clear it",
              ],
              ["consent", "Your cookie choice and when you made it", "Cookie: {cookieDays} days"],
              [
                "checkout",
                "Your last click through to the payment page, so that a purchase counts once",
                "Cookie: 1 day",
              ],
              [
                "thanked",
                "Remembers that you have seen the thank-you page",
                "Local storage: until you clear it",
              ],
              [
                "analytics_events, analytics_rates",
                "Your last 100 counted actions, such as page views and clicks, and ratios drawn from them",
                "Local storage: until you clear it",
              ],
              [
                "vslUnlocked",
                "Remembers that the offer with the video is open to you",
                "Local storage: until you clear it",
              ],
              [
                "access_pass",
                "Remembers that you entered the right access code",
                "Cookie: 30 days",
              ],
              [
                "access_granted",
                "Lets the page confirm that your code was right",
                "Cookie: 1 minute",
              ],
              [
                "_fbc, ttclid",
                "Set by us if you accept: the id of the Meta or TikTok ad click that brought you here",
                "Cookie: {cookieDays} days",
              ],
              [
                "_fbp, _ttp",
                "Set by Meta or TikTok if you accept: recognises your browser",
                "Cookie: as long as the platform decides",
              ],
              [
                "trial",
                "Remembers that you were promised a trial, so that we show it",
                "Cookie: 30 days",
              ],
              [
                "affiliate",
                "Remembers that you came through a partner’s page",
                "Cookie: until you close the browser",
              ],
              [
                "split_tests",
                "Keeps a page the same for you while we test it: lists the tests you have come across and whether you count in them. It holds no visitor code, and is also set before you consent",
                "Cookie: {cookieDays} days",
              ],
            ],
          },
        },
        "A cookie’s term starts again whenever we update it, for instance when you send a form. If the cookies with your visitor code and how you reached us have expired, we restore them from local storage on your next visit, unless a page that we are testing has already given you a new code. You can clear or block cookies and local storage in your browser. The forms will keep working, but a page behind an access code needs cookies.",
      ],
    },
    {
      heading: "Who we share data with",
      blocks: [
        {
          list: [
            "Our automation services. Our server passes your signup by webhook to the services we use to follow it up, such as a mailing tool. They receive the details we store with your signup, including your choice about news and offers. They also hear of trials, payments, refunds, disputed payments and changes to your subscription.",
            "Meta and TikTok, only if this website uses them and you have consented. Their pixels report page views, signups and checkout clicks, and Meta’s also your progress in the Challenge or the questionnaire. Our server reports signups, checkout clicks, trials and purchases with their amount. It sends your email address, name, visitor code and any phone number you gave as hashes, which these companies can match to your account, plus your IP address, browser details (user agent) and ad click and browser ids. We never send them your answers.",
            "Our hosting provider, which runs the website and the database. It may keep technical logs of its own that include your IP address.",
            "Regulators and law enforcement, only where the law requires it.",
          ],
        },
        "Meta and TikTok may process data outside the European Economic Area, and so may other services we use. You are welcome to ask us which services those are and which safeguards cover the transfer.",
      ],
    },
    {
      heading: "Payments and videos",
      blocks: [
        "You pay on the page of an external payment service. What you enter there falls under that service’s privacy policy. Your card or account number never reaches this website.",
        "So that you need not type anything twice and we can recognise your payment, the link to that page may carry your email address, your language, the campaign labels and a reference to your click.",
        "The payment service reports trials, payments, refunds, disputed payments and changes to your subscription back to us, with your email address, the amount, the currency and its own customer and payment numbers. We store these, link them to your signup and to how you reached us, and pass the payment on to our automation services.",
        "A video from an outside service, such as YouTube or Vimeo, loads only when you tap it. From then on, that service sees your IP address and may store data in your browser. Fonts and drawings come from our own server.",
      ],
    },
    {
      heading: "How long we keep data",
      blocks: [
        "We keep signups, answers, counted visits and checkout clicks until we delete them, either at your request or because we no longer need them for the purposes above.",
        "The same goes for our copy of each message we pass to an automation service, Meta or TikTok, and for the start of the reply. They allow us to retry a delivery that failed. The copy of a report to Meta or TikTok keeps the hashes, browser details and ids, but not your IP address.",
        "Your IP address stays in such a report only while it waits to be sent, for up to seven days. To report a later purchase, we also keep your IP address for up to a day after a checkout click, and your browser details and ids for 45 days after a signup or such a click. Those are then erased automatically, or sooner if you withdraw your consent.",
        "The hash stored after a wrong access code expires after 15 minutes. It is erased the next time anyone enters a code.",
        "Answers, counted visits and checkout clicks that led to no payment are erased automatically after {eventDays} days.",
        "Your signup, and all that belongs to it, is erased automatically {leadDays} days after your last signup or payment, unless a prize draw or a delivery is still to come.",
        "After erasure we keep anonymous daily totals; the amount, date, campaign and provider’s numbers of each payment, for our accounts; and a code without a name in the record of any draw you took part in. If you asked for the erasure, we also keep a keyed hash of your email address, so that a later payment does not bring your details back.",
      ],
    },
    {
      heading: "Security",
      blocks: [
        {
          list: [
            "The database is not public, and on the server only its administrator can read it.",
            "The website’s logs hold no submitted names, email addresses or IP addresses. When a page doesn’t exist, we note the path that was asked for.",
            "Your browser is instructed to run only our own scripts on our pages, plus those of Meta and TikTok if this website uses them. We load those only after you consent.",
          ],
        },
        "No protection is perfect. If you spot a weakness, please tell us at {supportEmail}.",
      ],
    },
    {
      heading: "Your rights",
      blocks: [
        "It’s your data. You have the right to:",
        {
          list: [
            "see it and receive a copy;",
            "have it corrected or erased;",
            "have its use restricted;",
            "take it with you in a common file format;",
            "object to direct marketing, and to any use based on our legitimate interest;",
            "withdraw your consent.",
          ],
        },
        "Send your request to {supportEmail}, preferably from the address you signed up with. We will answer within a month.",
        "If you think we are mishandling your data, you can complain to the Dutch data protection authority, or to the authority in your own EU country.",
        {
          link: "Go to the Autoriteit Persoonsgegevens",
          href: "https://www.autoriteitpersoonsgegevens.nl",
        },
      ],
    },
    {
      heading: "Changes and contact",
      blocks: [
        "If the way we handle your data changes, so will this policy. The date at the top shows when that last happened.",
        "Have a question? Write to {company}, {companyAddress}, or send us an email.",
        { link: "{supportEmail}", href: "mailto:{supportEmail}" },
      ],
    },
  ],
} satisfies LegalDocumentCopy;
