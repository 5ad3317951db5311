import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Unsere AGB | {product}",
    description:
      "Die Bedingungen von {product}: Preise, Testphase, Kündigung, Garantie und Widerrufsrecht.",
  },
  eyebrow: "Allgemeine Geschäftsbedingungen",
  heading: "Unsere AGB",
  text: "Was Sie von uns bekommen, was es kostet und wie Sie wieder kündigen.",
  facts: [
    { label: "Anbieter", value: "{company}" },
    { label: "Anwendbares Recht", value: "Niederländisches Recht" },
  ],
  contents: "Inhalt",
  sections: [
    {
      heading: "Wer wir sind",
      blocks: [
        "{product} ist ein Dienst der {company}, {companyAddress}, eingetragen im niederländischen Handelsregister unter der Nummer {registration}. Diese Bedingungen gelten für jede Mitgliedschaft und jede Testphase. Mitglied werden können Sie ab 18 Jahren.",
      ],
    },
    {
      heading: "Unsere Leistung",
      blocks: [
        "Als Mitglied erhalten Sie Benachrichtigungen über öffentlich gemeldete Aktiengeschäfte von US-Politikern, wöchentliche Analysen und Zugang zu einer geschlossenen Community. Ihr Zugang ist nicht übertragbar.",
        {
          list: [
            "Wir bieten keine Anlageberatung an und verwalten kein Geld. Sie entscheiden selbst und handeln bei Ihrem eigenen Broker.",
            "Politiker haben bis zu 45 Tage Zeit, ein Geschäft zu melden. Der Kurs kann sich bis dahin verändert haben, und eine Meldung kann unvollständig oder fehlerhaft sein.",
            "Frühere Wertentwicklungen sind keine Garantie für die Zukunft. Sie können Ihr eingesetztes Kapital ganz oder teilweise verlieren.",
          ],
        },
      ],
    },
    {
      heading: "Preise und Zahlung",
      blocks: [
        {
          list: [
            "Monatlich: {monthly} pro Monat {monthlyVat}, im Voraus zu zahlen.",
            "Lebenslang: einmalig {lifetime} {lifetimeVat}, ohne Folgekosten.",
          ],
        },
        "Sie zahlen über einen externen Zahlungsdienst. Es gilt der Preis, der Ihnen bei der Bestellung angezeigt wird. Preiserhöhungen betreffen nur neue Mitglieder: Ihr Einstiegspreis gilt, solange Sie Mitglied bleiben.",
      ],
    },
    {
      heading: "Testphase",
      blocks: [
        "Die Testphase ist kostenlos und dauert 7 Tage, nach einer Verlängerung 30 Tage. Kündigen Sie vor ihrem Ablauf, zahlen Sie nichts.",
        "Ohne Kündigung geht sie automatisch in eine Mitgliedschaft für {trial} pro Monat {trialVat} über.",
      ],
    },
    {
      heading: "Laufzeit und Kündigung",
      blocks: [
        "Die monatliche Mitgliedschaft läuft, bis Sie kündigen. Das ist jeden Monat möglich, beim Zahlungsdienst oder per E-Mail an {supportEmail}. Ihr Zugang bleibt bis zum Ende des bezahlten Monats bestehen. Haben Sie über einen App-Store bezahlt, kündigen Sie bitte dort.",
        "Für die lebenslange Mitgliedschaft zahlen Sie einmal. Sie gilt, solange wir den Dienst anbieten, und muss nicht gekündigt werden.",
      ],
    },
    {
      heading: "30 Tage Geld-zurück-Garantie",
      blocks: [
        "Sie sind nicht zufrieden? Schreiben Sie innerhalb von 30 Tagen nach dem Kauf an {supportEmail}. Wir erstatten Ihren Mitgliedsbeitrag binnen 48 Stunden, und Ihr Zugang endet. Die Gutschrift bei Ihrer Bank kann etwas länger dauern. Die Garantie deckt keine Anlageverluste ab und gilt zusätzlich zu Ihren gesetzlichen Rechten.",
      ],
    },
    {
      heading: "Widerrufsrecht",
      blocks: [
        "Als Verbraucher können Sie den Vertrag innerhalb von 14 Tagen ab Vertragsschluss ohne Angabe von Gründen widerrufen. Senden Sie dazu innerhalb dieser Frist eine eindeutige Erklärung an {supportEmail} oder an {company}, {companyAddress}. Spätestens 14 Tage nach deren Eingang erstatten wir alle Zahlungen, gebührenfrei und über dasselbe Zahlungsmittel.",
        "Sie können diesen Text verwenden, müssen es aber nicht: „Hiermit widerrufe ich meinen am [Datum] geschlossenen Vertrag über {product}. [Name, Anschrift, Datum und, auf Papier, Unterschrift]“",
      ],
    },
    {
      heading: "Haftung",
      blocks: [
        "Wir arbeiten sorgfältig, können aber nicht zusichern, dass der Dienst jederzeit verfügbar und fehlerfrei ist. Für das Ergebnis Ihrer eigenen Anlageentscheidungen haften wir nicht.",
        "Unberührt bleiben unsere Haftung für Vorsatz, grobe Fahrlässigkeit, die Verletzung wesentlicher Vertragspflichten und Schäden an Leben, Körper oder Gesundheit sowie Ihre gesetzlichen Mängelrechte.",
      ],
    },
    {
      heading: "Beschwerden",
      blocks: [
        "Richten Sie Ihre Beschwerde an {supportEmail}. An Werktagen antworten wir innerhalb von 24 Stunden. Finden wir keine gemeinsame Lösung, können Sie das zuständige Gericht anrufen, auch in dem Land, in dem Sie wohnen.",
      ],
    },
    {
      heading: "Anwendbares Recht",
      blocks: [
        "Es gilt niederländisches Recht. Wohnen Sie als Verbraucher in einem anderen Land, bleibt Ihnen der Schutz der dort zwingend geltenden Vorschriften erhalten.",
      ],
    },
  ],
} satisfies LegalDocumentCopy;
