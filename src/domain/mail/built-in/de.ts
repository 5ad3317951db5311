import type { BuiltInMails } from "./series";

export const de: BuiltInMails = {
  welcome: {
    subject: "Willkommen bei {product}",
    heading: "Schön, dass Sie da sind",
    body: `Guten Tag {firstName},

vielen Dank für Ihre Anmeldung. Wer im US-Kongress sitzt, muss seine Aktiengeschäfte offenlegen. Wir werten diese Meldungen aus und schicken unseren Mitgliedern das Wesentliche: wer, was, wie viel und wann.

Sie können {product} {trialDays} Tage kostenlos testen. Die Testphase beginnt erst, wenn Sie sie selbst starten. Bis dahin gehen Sie keinerlei Verpflichtung ein.`,
    button: "Bestätigen und weiter",
  },
  entry: {
    subject: "Ihre Teilnahme an der Insider Challenge",
    heading: "Ihre Teilnahme ist eingegangen",
    body: `Guten Tag {firstName},

danke, dass Sie bei der Insider Challenge mitmachen. In dieser Runde verlosen wir {prize} und einen lebenslangen Zugang zu {product}. Die Teilnahme ist kostenlos. Wer gewinnt, wird per E-Mail benachrichtigt.`,
    button: "E-Mail-Adresse bestätigen",
  },
  waitlist: {
    subject: "Bei {product} sind wieder Plätze frei",
    heading: "Es sind wieder Plätze frei",
    body: `Guten Tag {firstName},

Sie haben sich in die Warteliste von {product} eingetragen, und wir wollten Ihnen schreiben, sobald Plätze frei werden. Jetzt ist es so weit.

Ein Platz ist nicht für Sie reserviert, und Sie sind zu nichts verpflichtet.`,
    button: "Zur Website",
  },
  signupHow: {
    subject: "Öffentlich, aber gut versteckt",
    heading: "Vom Formular zur Nachricht",
    body: `Guten Tag {firstName},

kauft oder verkauft ein Kongressmitglied Aktien, muss es das binnen 45 Tagen melden. Einsehen darf diese Meldung jeder. Nur geht sie in einem Stapel von Formularen leicht unter.

Das Suchen übernehmen wir. Sie sehen auf einen Blick:

- wer gehandelt hat und mit welcher Aktie
- ob gekauft oder verkauft wurde und in welcher Größenordnung
- den Handelstag und den Tag der Meldung

Ob Sie mitziehen oder abwarten, entscheiden Sie selbst.`,
    button: "Angebot ansehen",
  },
  signupQuestions: {
    subject: "Dem Kongress ins Depot schauen: Darf man das?",
    heading: "Drei Fragen, drei klare Antworten",
    body: `Guten Tag {firstName},

bevor Sie sich entscheiden, sollten Sie drei Dinge wissen.

Ist das legal?
Ja. Wir nutzen ausschließlich Meldungen, die nach US-Recht öffentlich sind.

Kommt die Information nicht zu spät?
Das kann vorkommen. Zwischen Handel und Meldung liegen bis zu 45 Tage, in denen sich der Kurs bewegt. Deshalb nennen wir immer beide Daten.

Verwalten Sie mein Geld?
Nein. Es bleibt bei Ihrem Broker. Wir liefern Informationen, keine Anlageberatung.

Weitere Fragen beantworten wir gern unter {supportEmail}.`,
    button: "Angebot ansehen",
  },
  signupFit: {
    subject: "Passt {product} zu Ihnen?",
    heading: "Eine ehrliche Einschätzung",
    body: `Guten Tag {firstName},

unser Dienst ist nicht für jeden das Richtige. Er passt zu Ihnen, wenn Sie:

- Ihre Anlageentscheidungen selbst treffen
- wissen möchten, was US-Politiker kaufen und verkaufen
- dafür keine Formulare wälzen wollen

Sichere Tipps oder Kaufempfehlungen bekommen Sie bei uns nicht. Auch Politiker liegen mitunter daneben.

Wenn Sie lieber selbst urteilen, freuen wir uns auf Sie.`,
    button: "Zum Angebot",
  },
  checkoutReminder: {
    subject: "Ist etwas dazwischengekommen?",
    heading: "Machen Sie dort weiter, wo Sie waren",
    body: `Guten Tag {firstName},

Sie waren bei {product} schon auf dem Weg zur Kasse, eine Bestellung ist bei uns aber nicht eingegangen. Falls Sie sie abschließen möchten, finden Sie unten noch einmal die Konditionen.

Sie haben bereits bestellt, vielleicht mit einer anderen Adresse? Dann hat sich diese E-Mail erledigt.`,
    button: "Bestellung fortsetzen",
  },
  checkoutQuestions: {
    subject: "Noch Fragen zu {product}?",
    heading: "So geht es nach der Bestellung weiter",
    body: `Guten Tag {firstName},

Sie möchten vorher wissen, worauf Sie sich einlassen? Verständlich. Der Ablauf ist einfach:

- Ihr Zugang kommt per E-Mail.
- Sie aktivieren die Mitteilungen und erhalten neue Meldungen automatisch.
- Was Sie daraus machen, liegt bei Ihnen. Ihr Geld bleibt bei Ihrem Broker.

Hat beim Bezahlen etwas nicht geklappt, oder ist noch etwas unklar? Schreiben Sie uns an {supportEmail}.`,
    button: "Bestellung fortsetzen",
  },
  cancelledFeedback: {
    subject: "Was hätten wir besser machen können?",
    heading: "Danke, dass Sie dabei waren",
    body: `Guten Tag {firstName},

Sie haben {product} gekündigt. Das bedauern wir, aber umstimmen möchten wir Sie mit dieser E-Mail nicht.

Verraten Sie uns den Grund? Zu viele Meldungen, zu wenige, der Preis oder etwas ganz anderes: Schon ein Satz an {supportEmail} hilft uns weiter.`,
    button: "Kontakt aufnehmen",
  },
  cancelledReturn: {
    subject: "Washington wieder im Blick behalten?",
    heading: "Die Tür steht Ihnen offen",
    body: `Guten Tag {firstName},

Ihre Kündigung bei {product} liegt nun eine Weile zurück. Im Kongress wird weiter gehandelt, und wir werten die Meldungen weiter aus.

Fehlt Ihnen der Überblick? Dann sind Sie herzlich willkommen. Andernfalls brauchen Sie nichts zu tun.`,
    button: "Wieder Mitglied werden",
  },
};
