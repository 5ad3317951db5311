import type { BuiltInMails } from "./series";

export const en: BuiltInMails = {
  welcome: {
    subject: "Welcome to {product}",
    heading: "Good to have you here",
    body: `Hi {firstName},

Thanks for signing up. When members of Congress trade stocks, they have to disclose it. We read the filings and send our members the short version: who, what, how much and when.

You can try it free for {trialDays} days. The trial only begins when you start it yourself, so you haven’t committed to anything.`,
    button: "Confirm and continue",
  },
  entry: {
    subject: "Your entry in The Insider Challenge",
    heading: "We’ve got your entry",
    body: `Hi {firstName},

Thanks for playing The Insider Challenge. This round’s prize is {prize} plus lifetime access to {product}. It costs nothing to enter, and we’ll email the winner.`,
    button: "Confirm my email address",
  },
  waitlist: {
    subject: "Places are open again at {product}",
    heading: "There’s room again",
    body: `Hi {firstName},

You joined the {product} waiting list, and we said we’d email you when places opened up. They have.

We haven’t reserved one for you, and you’re not committed to anything.`,
    button: "Go to the site",
  },
  signupHow: {
    subject: "Public, but buried in paperwork",
    heading: "We read the filings so you don’t have to",
    body: `Hi {firstName},

A member of Congress has up to 45 days to report a stock trade. The report then lands in a public database, where it sits among piles of other forms.

We dig it out and turn it into an alert you can take in at a glance:

- the politician and the stock
- buy or sell, and the size range
- when it was traded and when it was disclosed

What you do with it is your call.`,
    button: "See the offer",
  },
  signupQuestions: {
    subject: "Is it legal to follow Congress’s trades?",
    heading: "Three fair questions",
    body: `Hi {firstName},

Is this legal?
Yes. We only use filings that US law makes public. Anyone can read them.

Isn’t it old news by then?
It can be. A filing may come up to 45 days after the trade, and prices move in the meantime. That’s why every alert shows both dates.

Do you handle my money?
Never. It stays with your own broker. We provide information, not advice.

Anything we’ve missed? Write to {supportEmail}.`,
    button: "See the offer",
  },
  signupFit: {
    subject: "Is {product} right for you?",
    heading: "It isn’t for everyone",
    body: `Hi {firstName},

If you’re after a sure thing, or someone to tell you what to buy, save your money. Politicians make bad trades too.

You’re more likely to get something out of it if you:

- make your own investment decisions
- want to know what Washington is buying and selling
- have better things to do than comb through disclosure forms

If that sounds like you, we’d be glad to have you.`,
    button: "Count me in",
  },
  checkoutReminder: {
    subject: "Did something come up, {firstName}?",
    heading: "Pick up where you left off",
    body: `Hi {firstName},

You were about to join {product}, but we haven’t seen an order come through. If you’d still like to go ahead, the details are below.

Already ordered, perhaps with another email address? Then you’re all set and can ignore this.`,
    button: "Finish my order",
  },
  checkoutQuestions: {
    subject: "Still weighing up {product}?",
    heading: "Here’s what happens after checkout",
    body: `Hi {firstName},

It’s only sensible to know what you’re getting into. There isn’t much to it:

- Your access arrives by email.
- You switch on alerts, and new filings come to you.
- You decide whether to act. Your money stays with your broker.

If the checkout gave you trouble, or there’s something you’d like to ask first, write to {supportEmail}.`,
    button: "Back to my order",
  },
  cancelledFeedback: {
    subject: "What could we have done better?",
    heading: "Thanks for giving us a try",
    body: `Hi {firstName},

You’ve cancelled {product}, and we’re not writing to talk you out of it.

We would like to know why, though. Too many alerts, too few, the price, something else entirely? A single line to {supportEmail} would be a real help.`,
    button: "Get in touch",
  },
  cancelledReturn: {
    subject: "Fancy another look at Washington?",
    heading: "The door’s still open",
    body: `Hi {firstName},

It’s been a while since you cancelled {product}. Congress is still trading, and we’re still reading the filings.

If you miss the alerts, you’re welcome back. And if you’re enjoying the quiet, there’s nothing you need to do.`,
    button: "Rejoin",
  },
};
