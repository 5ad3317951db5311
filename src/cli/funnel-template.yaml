# yaml-language-server: $schema=./funnel.schema.json

## The settings of your funnel. Everything is optional: what you leave out keeps its default.
##
## A line that starts with ## explains something. A line with one # is an example that is switched
## off: remove the # and the one space after it, and fill in your own value.
## Indent with spaces, never with tabs. Put a text between "double quotes" if it holds : # { or [.
## A key that has a value here wins over the dashboard, which shows it as locked.
## A running funnel picks up what you save. If something is wrong, it keeps the last good settings
## and tells you the line and the cause. "wolf-funnel check" lists what is needed to go live.
## Secrets do not belong here: put WEBHOOK_SECRET, and ACCESS_CODE for /marketing, in a file
## named .env. Without an ACCESS_CODE, the first start makes one and prints it once.

## preview shows example figures under a ribbon and hides the site from search engines.
## live shows only what you can back up: real deadlines, your own testimonials, sourced claims.
# mode: preview

## The address at which visitors reach the site.
# publicUrl: https://www.example.nl

brand:
  # name: De Wolf van Washington
  ## The other shades are derived from these three, so that every text stays readable.
  colors:
    # accent: "#e3b04b"
    # dark: "#0b1526"
    # light: "#f7f3ea"
## Shown in the footer and on the legal pages.
company:
  # name: Voorbeeld B.V.
  # address: Voorbeeldstraat 1, 0000 AA Voorbeeldstad
  # registration: "00000000"
  # vatNumber: NL000000000B00
  # representative: A. Voorbeeld
  # supportEmail: support@example.com

legal:
  ## true once the privacy text, the terms and the prize terms have been reviewed.
  # reviewed: false
## Prices in euros and checkout links, per market (nl, en, fr, de) and per plan (trial, trial-30,
## monthly, lifetime, holiday, or one of your own). A trial's price is what it renews at.
markets:
  nl:
    ## true offers the trial to everyone on the home page, not only after a page that promised it.
    # showTrial: false
    plans:
      monthly:
        # price: 49,00
        # checkout: https://pay.example.com/plan_monthly
        # paypal: https://pay.example.com/paypal_monthly

        ## A former price, struck through. A live funnel shows it only with a source.
        # was: 79
        # wasSource: Onze prijs van januari tot en met maart

        ## From this moment, in Amsterdam time, the next price and its link apply.
        ## Without a next price, the offer closes.
        # endsAt: 31-12-2030 18:00
        # next: 69
        # nextCheckout: https://pay.example.com/plan_next
        # nextPaypal: https://pay.example.com/paypal_next
      lifetime:
        # price: 499
        # checkout: https://pay.example.com/plan_lifetime
      trial:
        # checkout: https://pay.example.com/plan_trial
      trial-30:
        # checkout: https://pay.example.com/plan_trial_30
      ## A plan of your own, at /go/yearly. Its interval is week, month, quarter, half-year, year
      ## or once. With "listed: false" it is on no price list, and is sold by its link alone.
      # yearly:
      #   name: Jaarlijks
      #   interval: year
      #   price: 399
      #   listed: true
      #   checkout: https://pay.example.com/plan_yearly
      holiday:
        ## false switches off a plan that you do not sell.
        # enabled: true
        # price: 399
        # checkout: https://pay.example.com/plan_holiday
  en:
    ## false switches off the market with all its pages.
    # enabled: true
    # vat: excluded
    # vatRate: 21
    plans:
      monthly:
        # price: 59
        # checkout: https://pay.example.com/plan_monthly_en
      lifetime:
        # price: 599
        # checkout: https://pay.example.com/plan_lifetime_en
  fr:
    # enabled: true
  de:
    # enabled: true

checkout:
  ## Added to Whop links from the affiliate page.
  # affiliateTag: partner
  ## Only if your Stripe or Whop links are on a domain of your own.
  # stripeDomain: pay.example.com
  # whopDomain: shop.example.com

spots:
  ## How many new members you take a month.
  # capacity: 100
## The figures that the pages state. A live funnel leaves out each one that has no source.
## Each takes a value, a source and, if it is about a person, a name.
claims:
  members:
    # value: 1.250
    # source: Ledenadministratie, 1 december
  ## Millions invested, and millions of trades.
  investedMillions:
  tradesMillions:
  ## Percentages: one politician and the market in 2024, and the return in the calculators.
  return2024:
  market2024:
  yearlyReturn:
  ## For the German and French FAQ: a percentage, and an amount in euros.
  bestYearlyReturn:
  startingCapital:
  ## Percentages: the three top performers and the three cases on the main page.
  performer1:
    # name:
  performer2:
  performer3:
  case1:
  case2:
  case3:
  ## The badge "Most Popular" on /marketing. It has a source, and no value.
  mostPopular:

## The quiz and its prize draw.
challenge:
  ## Where a reader can verify the quiz's figures. Needed to go live.
  # source:
  # prize: 1.000
  ## Entrants a month. A live funnel shows how many spots are left.
  # capacity: 500
  ## fields asks for friends' addresses; link only gives a personal share link.
  # friends: link
  ## Only those who confirm their address by mail are in the draw.
  # confirmedOnly: true
  ## The imagined stake in each trade.
  # stake: 15.000
  ## Without a name, a person appears by role.
  investors:
    # legend:
    # manager:
    # politician:
  ## The two trades. Share prices are in dollars, the rest in euros. case2 has the same keys.
  case1:
    # name:
    # boughtOn: 09-08-2024
    # buyPrice: 5,09
    # endedOn: 22-10-2024
    # endPrice: 7,53
    # profit: 7.412,75
    # bonusResult: 7.413
    ## The end of the slider, in whole hundreds.
    # sliderMax: 10.000
  case2:

## Recent trades, for /marketing and the landing, signup and offer pages. The changes are percentages.
trades:
  # - politician: A member of Congress
  #   position: Representative
  #   owner: Spouse
  #   stock:
  #     ticker: EXMP
  #     name: Example Corp.
  #     type: Stock
  #   transaction:
  #     type: Purchase
  #     amount: $15,001 - $50,000
  #     date: 02-03-2026
  #     disclosureDate: 20-03-2026
  #     description: Common shares
  #   performance:
  #     priceChangeSinceTrade: 4,2
  #     spyChangeSinceTrade: -1,1
  ##  Where the trade was disclosed.
  #   source:
## A live funnel shows only these. Use real words of real customers, with their permission.
testimonials:
  # - quote: "De woorden van je klant."
  #   name: Naam van je klant
  #   detail: Lid sinds maart
  #   language: nl

videos:
  ## YouTube, Vimeo, or the address of an mp4 file.
  # main: https://www.example.nl/uitleg.mp4
  # vsl: https://www.example.nl/presentatie.mp4
## Your own images: PNG, JPEG, WebP, AVIF or SVG files of at most 2 MB, such as images/logo.svg.
## A path starts from the folder of this file.
images:
  ## For dark backgrounds, and for light ones unless those have their own.
  # logo:
  # logoOnLight:
  ## For the browser's tab, and for a link shared on social media.
  # icon:
  # share:
  # hero:
  # case1:
  # case2:
  # case3:
## Pages of your own, and changes to a single built-in one: see docs/reference/pages.md.
pages:
  # /zomer:
  #   from: /capture
  #   headline: Zie wat de Senaat koopt
  #   source: zomer
  ##  Where the form leads: a page, or a plan's checkout.
  #   next: /go/trial
  #   fields:
  #     - { name: phone, type: phone, label: Mobiel nummer, required: false }
  ##  The first that matches the link's campaign tags applies.
  #   ads:
  #     - { when: { utm_content: senaat }, headline: De Senaat kocht weer }
## Split tests: see docs/reference/split-tests.md.
experiments:
  # kop:
  #   page: /zomer
  ##  What it is judged on: lead, trial, sale or revenue.
  #   goal: lead
  ##  Or paused, or ended.
  #   status: running
  ##  Two to six, each with the keys of the page that differ. The first is the control.
  #   variants:
  #     a: {}
  #     b: { headline: Volg het geld van Washington, weight: 1 }
## Mail to your leads: see docs/reference/mail.md. None leaves without SMTP_URL in .env.
mail:
  # from: De Wolf <hallo@example.nl>
  # replyTo: support@example.nl
  # ratePerSecond: 10
  ## The most marketing mails that one person gets.
  cap:
    # perDay: 1
    # perWeek: 3
  ## No marketing goes between these hours, in Amsterdam time.
  quietHours:
    # from: 21
    # until: 8
  ## Only if your mail server does not sign for you. The private key goes in .env.
  dkim:
    # domain: example.nl
    # selector: mail
  ## welcome, entry and waitlist are on. signup, checkout and cancelled are off until you switch them on.
  series:
    welcome:
    entry:
    waitlist:
    checkout:
    cancelled:
    signup:
      # enabled: true
      ## A built-in step's name changes that step, and any other name adds one.
      steps:
        # uitleg:
        #   enabled: true
        #   afterHours: 336
        #   link: /vsl
        #   texts:
        #     nl:
        #       subject: Zo werkt {product}
        #       heading: Van melding tot alert
        #       body: In een korte video zie je hoe het werkt.
        #       button: Bekijk de uitleg
## Pages that you do not use. They answer "not found".
pagesOff:
  # - /start-x
## Replace any text by its key: language, page and name. {product} stands for your brand name.
## "wolf-funnel texts WORD" finds the key of a text.
texts:
  # nl.lead-form.optIn: "Ja, stuur mij de nieuwsbrief van {product}."
## The pixel ids and tokens of Meta and TikTok go in .env: see docs/reference/tracking.md.
tracking:
  ## Makes our own visitor counting wait for consent too.
  # countingNeedsConsent: false
  meta:
    # testEventCode: TEST123
    # apiUrl: https://graph.facebook.com/v26.0
    # scriptUrl: https://connect.facebook.net/en_US/fbevents.js
    ## Further hosts that this pixel may reach, such as a Conversions API Gateway.
    # hosts: [gateway.example.nl]
  tiktok:
    # testEventCode: TEST123
    # apiUrl: https://business-api.tiktok.com/open_api/v1.3
    # scriptUrl: https://analytics.tiktok.com/i18n/pixel/events.js
    # hosts: [gateway.example.nl]
## Where leads go. For a single webhook, WEBHOOK_URL in .env is enough.
## Without flows, a destination receives all but the checkout, subscription and person flows.
destinations:
  # - name: make
  #   url: https://hooks.example.com/leads
  #   flows: [capture, capture_fb]
  ##  true: one call for each signup, without answers, and purchases only if flows names them.
  #   signupsOnly: false
  ##  The variable in .env that holds its secret, if that is not WEBHOOK_SECRET.
  #   secretEnv:
  #   ratePerSecond: 20
  #   timeoutSeconds: 15

delivery:
  ## Calls per second to each destination, and how long to wait for its answer.
  # ratePerSecond: 20
  # timeoutSeconds: 15
  ## The waits between attempts, in seconds.
  # retrySeconds: [5, 300, 1800, 7200, 18000, 36000, 50400, 72000, 86400]

limits:
  ## Per network address. Mobile carriers put many visitors behind one, so keep this high.
  ## Left out: signups over 120 a minute are held for review, and over 3000 refused.
  ## Set: none are held, and those over this number are refused.
  # leadsPerMinute: 600
  # eventsPerMinute: 3000
## How many days personal data is kept. Left out: until you erase it. The dashboard's totals stay.
retention:
  ## Page views, answers and checkout clicks.
  # eventDays: 400
  ## A lead with all that is theirs, counted from their last signup or payment.
  # leadDays: 730
