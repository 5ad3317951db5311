import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Datenschutzerklärung | {product}",
    description:
      "Was {product} über Sie speichert, wofür wir es verwenden und welche Rechte Sie haben.",
  },
  eyebrow: "Ihre Daten",
  heading: "Datenschutz\u00aderklärung",
  text: "Was diese Website über Sie speichert, warum sie das tut und wie Sie darüber bestimmen.",
  facts: [
    { label: "Herausgeber", value: "{company}" },
    { label: "Stand", value: "3. Mai 2025" },
  ],
  contents: "Inhalt",
  sections: [
    {
      heading: "Wer wir sind",
      blocks: [
        "{product} wird von {company} („wir“) betrieben. Wir entscheiden, welche personenbezogenen Daten diese Website erhebt und was mit ihnen geschieht. Damit sind wir Verantwortlicher im Sinne der Datenschutz-Grundverordnung (DSGVO).",
        {
          list: [
            "Anschrift: {companyAddress}",
            "Handelsregister-Nr.: {registration}",
            "E-Mail: {supportEmail}",
          ],
        },
        "Diese Erklärung gilt für diese Website. Die Bezahlseite und Ihr Broker haben jeweils eine eigene Datenschutzerklärung.",
      ],
    },
    {
      heading: "Was wir speichern",
      blocks: [
        "Wenn Sie ein Formular absenden, speichern wir in unserer Datenbank:",
        {
          list: [
            "Ihren Namen und Ihre E-Mail-Adresse, so wie Sie sie eingeben.",
            "Seite, Sprache und Zeitpunkt Ihrer Anmeldung. Melden Sie sich mehrmals an, speichern wir jede Anmeldung.",
            "Eine zufällige Besucherkennung, an der wir Ihren Browser wiedererkennen.",
            "Wie Sie zuerst und zuletzt zu uns gekommen sind: die Quelle (etwa Instagram), die Kampagnenangaben im Link, die verweisende Seite und die Einstiegsseite.",
            "Wenn Sie das Kästchen für Neuigkeiten und Angebote ankreuzen: den Satz daneben und den Zeitpunkt, als Nachweis Ihrer Einwilligung.",
            "Wenn das Formular mehr abfragt, etwa Ihre Telefonnummer, eine Auswahl oder ein Häkchen: Ihre Antwort samt der Frage im damaligen Wortlaut.",
          ],
        },
        "Wenn Sie an der Challenge teilnehmen oder den Fragebogen ausfüllen, speichern wir Ihre Antworten mit Ihrer Anmeldung und geben sie an unsere Automatisierungsdienste weiter. Bei der Challenge speichern wir außerdem Ihre Teilnahme, Ihren persönlichen Link und wer sich darüber anmeldet. Nennen Sie Freunde, speichern wir deren Namen und E-Mail-Adressen, um Ihnen Ihr zusätzliches Los gutzuschreiben; diese Angaben werden mit Ihrer Anmeldung weitergegeben. Wir schreiben Ihren Freunden nie.",
        "Tragen Sie sich in die Warteliste ein, speichern wir das als Anmeldung mit einem entsprechenden Vermerk.",
        "Bei jedem Formular halten wir fest, welche Schritte gelingen und wie lange sie dauern, ohne Ihre Eingaben.",
        "Wir messen selbst, welche Seiten Sie öffnen, welche Schaltflächen Sie anklicken und wie weit Sie ein Video ansehen, zusammen mit Ihrer Besucherkennung und Ihrem Weg zu uns. Fragt der Cookie-Hinweis nach dieser Messung, warten wir Ihre Einwilligung ab. Auch Ihre Cookie-Auswahl speichern wir mit Ihrer Anmeldung. Manchmal testen wir mehrere Fassungen einer Seite, die sich im Text oder im Angebot unterscheiden können. Ihre Besucherkennung entscheidet zufällig, welche Sie erhalten. Wir speichern, welche Fassung das war und wann Sie sie zuerst gesehen haben, und verknüpfen dies mit Ihrer Anmeldung und Ihren Zahlungen, auch in den Daten für unsere Automatisierungsdienste. Solange Sie nicht mitgezählt werden, erhalten Sie die übliche Fassung.",
        "Wenn Sie zur Kasse gehen, speichern wir den gewählten Tarif, die Sprache und den Zeitpunkt, dazu Ihre Besucherkennung und Ihren Weg zu uns. Über die Kennung lässt sich der Klick Ihrer Anmeldung zuordnen.",
        "Ihre IP-Adresse liegt im Arbeitsspeicher des Servers, um die Zahl der Anfragen pro Minute zu begrenzen. Wir speichern sie nur vorübergehend für Meta oder TikTok, und nur mit Ihrer Einwilligung. Nach einem falschen Zugangscode speichern wir nicht Ihre Netzwerkadresse selbst, sondern einen mit geheimem Schlüssel gebildeten Hashwert, um das Erraten zu erschweren. Einen solchen Hashwert speichern wir auch mit Ihrer Teilnahme an der Challenge, um zu erkennen, ob viele Teilnahmen von einer Adresse stammen.",
        "Sie müssen uns keine Daten geben. Ohne Namen, E-Mail-Adresse und etwaige weitere Pflichtfelder können wir Ihre Anmeldung jedoch nicht bearbeiten.",
      ],
    },
    {
      heading: "Wofür wir Daten nutzen",
      blocks: [
        "Jede Verarbeitung braucht eine Rechtsgrundlage. Wir stützen uns auf diese:",
        {
          table: {
            columns: ["Zweck", "Daten", "Rechtsgrundlage"],
            rows: [
              [
                "Ihre Anmeldung bearbeiten",
                "Name, E-Mail-Adresse, weitere Formularangaben, Seite und Sprache",
                "Der Vertrag mit Ihnen oder vorvertragliche Maßnahmen auf Ihre Anfrage",
              ],
              [
                "Die Challenge durchführen und unser Angebot auf Sie abstimmen",
                "Antworten, Teilnahmen und genannte Freunde",
                "Die Teilnahmebedingungen und unser berechtigtes Interesse",
              ],
              [
                "Neuigkeiten und Angebote per E-Mail senden",
                "Name und E-Mail-Adresse",
                "Ihre Einwilligung",
              ],
              [
                "Erkennen, welche Anzeigen und Seiten wirken",
                "Besucherkennung, Ihr Weg zu uns, Seiten, Klicks, Videofortschritt, Anmeldungen und Zahlungen",
                "Unser berechtigtes Interesse an einer guten Website und wirksamer Werbung oder Ihre Einwilligung, wenn der Cookie-Hinweis danach fragt",
              ],
              [
                "Anzeigen bei Meta und TikTok messen und ausrichten",
                "Besuche, Anmeldungen und Käufe, gehashte Angaben, IP-Adresse, Browserangaben und Werbekennungen",
                "Ihre Einwilligung",
              ],
              [
                "Zahlungen erfassen und bearbeiten",
                "E-Mail-Adresse, Betrag, Währung, Kunden- und Zahlungsnummern",
                "Der Vertrag mit Ihnen",
              ],
              [
                "Missbrauch verhindern",
                "IP-Adresse oder ihr Hashwert und ein verborgenes Prüffeld",
                "Unser berechtigtes Interesse an einer sicheren Website",
              ],
            ],
          },
        },
        "Ist das verborgene Prüffeld ausgefüllt, stammt die Anmeldung vermutlich von einem Bot. Wir speichern sie, geben sie aber erst weiter, wenn wir sie selbst freigegeben haben. Andere automatisierte Entscheidungen über Sie trifft diese Website nicht.",
      ],
    },
    {
      heading: "Neuigkeiten und Angebote",
      blocks: [
        "Das Kästchen für Neuigkeiten und Angebote ist nicht vorausgewählt. Sie können sich auch anmelden, ohne es anzukreuzen.",
        "Ihre Einwilligung können Sie jederzeit mit einer E-Mail an {supportEmail} widerrufen. Ein leeres Kästchen in einem späteren Formular gilt nicht als Widerruf. Was wir vor dem Widerruf versendet haben, bleibt rechtmäßig.",
      ],
    },
    {
      heading: "Cookies und lokaler Speicher",
      blocks: [
        "Diese Website legt einige Angaben in Ihrem Browser ab, in Cookies und im lokalen Speicher. Die Pixel von Meta (Facebook, Instagram) und TikTok werden nur geladen, wenn diese Website sie einsetzt, und erst, nachdem Sie im Cookie-Hinweis eingewilligt haben. Dasselbe gilt für die Werbe-Cookies _fbc, ttclid, _fbp und _ttp.",
        "Ihre Auswahl können Sie jederzeit über „Cookie-Einstellungen“ am Seitenende ändern. Der Link erscheint, sofern diese Website um eine Einwilligung bittet. Bei einem Widerruf stoppen wir die Pixel, löschen ihre Cookies auf dieser Website und verwerfen noch nicht gesendete Meldungen.",
        {
          table: {
            columns: ["Name", "Zweck", "Speicherdauer"],
            rows: [
              [
                "session_id",
                "Ihre zufällige Besucherkennung",
                "Cookie: {cookieDays} Tage. Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "first_touch, last_touch",
                "Wie Sie zuerst und zuletzt zu uns gekommen sind",
                "Cookie: {cookieDays} Tage. Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "traffic_source",
                "Die Quelle Ihres letzten Besuchs",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "utm_source, utm_medium, utm_campaign, utm_content, utm_term",
                "Die Kampagnenangaben des Links, dem Sie zuletzt gefolgt sind",
                "Lokaler Speicher: bis Sie ihn löschen oder über eine andere Quelle kommen",
              ],
              [
                "quiz, survey",
                "Ihr Stand in der Challenge oder im Fragebogen, mit Ihrem Vornamen, Ihren Antworten und dem Code Ihres persönlichen Links. Ohne lokalen Speicher steht dies im Verlauf Ihres Tabs",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "referred_by",
                "Der Code des Links, der Sie hergeführt hat",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "lead_attempt",
                "Verhindert, dass eine erneut gesendete Anmeldung doppelt zählt",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "pending_events",
                "Antworten und Schritte, die noch zu senden sind",
                "Lokaler Speicher: bis sie angekommen sind",
              ],
              [
                "exitPopupShown",
                "Merkt sich, dass Sie das Fenster beim Verlassen der Seite gesehen haben",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              ["consent", "Ihre Cookie-Auswahl und deren Zeitpunkt", "Cookie: {cookieDays} Tage"],
              [
                "checkout",
                "Ihr letzter Klick zur Kasse, damit ein Kauf nur einmal zählt",
                "Cookie: 1 Tag",
              ],
              [
                "thanked",
                "Merkt sich, dass Sie die Dankeseite gesehen haben",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "analytics_events, analytics_rates",
                "Ihre letzten 100 gemessenen Aktionen, etwa Seitenaufrufe und Klicks, und daraus berechnete Quoten",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "vslUnlocked",
                "Merkt sich, dass das Angebot zum Video für Sie freigeschaltet ist",
                "Lokaler Speicher: bis Sie ihn löschen",
              ],
              [
                "access_pass",
                "Merkt sich, dass Sie den richtigen Zugangscode eingegeben haben",
                "Cookie: 30 Tage",
              ],
              [
                "access_granted",
                "Lässt die Seite bestätigen, dass Ihr Code richtig war",
                "Cookie: 1 Minute",
              ],
              [
                "_fbc, ttclid",
                "Von uns gesetzt, wenn Sie einwilligen: die Kennung Ihres Klicks auf eine Anzeige bei Meta oder TikTok",
                "Cookie: {cookieDays} Tage",
              ],
              [
                "_fbp, _ttp",
                "Von Meta oder TikTok gesetzt, wenn Sie einwilligen: erkennt Ihren Browser wieder",
                "Cookie: Die Dauer bestimmt die Plattform",
              ],
              [
                "trial",
                "Merkt sich, dass Ihnen eine Probezeit zugesagt wurde, damit wir sie anzeigen",
                "Cookie: 30 Tage",
              ],
              [
                "affiliate",
                "Merkt sich, dass Sie über die Seite eines Partners kamen",
                "Cookie: bis Sie den Browser schließen",
              ],
              [
                "split_tests",
                "Hält eine Seite für Sie gleich, während wir sie testen: merkt sich, welchen Tests Sie begegnet sind und ob Sie darin mitzählen. Enthält keine Besucherkennung und wird auch vor Ihrer Einwilligung gesetzt",
                "Cookie: {cookieDays} Tage",
              ],
            ],
          },
        },
        "Die Laufzeit eines Cookies beginnt bei jeder Aktualisierung neu, etwa wenn Sie ein Formular absenden. Sind die Cookies mit Ihrer Besucherkennung und Ihrem Weg zu uns abgelaufen, stellen wir sie bei Ihrem nächsten Besuch aus dem lokalen Speicher wieder her, sofern Ihnen nicht eine Seite, die wir testen, bereits eine neue Kennung gegeben hat. Sie können Cookies und den lokalen Speicher in Ihrem Browser löschen oder sperren. Die Formulare funktionieren weiterhin, eine Seite mit Zugangscode braucht jedoch Cookies.",
      ],
    },
    {
      heading: "Wer Daten von uns erhält",
      blocks: [
        {
          list: [
            "Unsere Automatisierungsdienste. Unser Server übermittelt Ihre Anmeldung per Webhook an die Dienste, mit denen wir sie weiterbearbeiten, etwa ein Programm für den E-Mail-Versand. Diese erhalten die mit Ihrer Anmeldung gespeicherten Angaben, auch Ihre Entscheidung zu Neuigkeiten und Angeboten. Diese Dienste erfahren außerdem von Testphasen, Zahlungen, Erstattungen, angefochtenen Zahlungen und Änderungen an Ihrem Abo.",
            "Meta und TikTok, nur wenn diese Website sie einsetzt und Sie eingewilligt haben. Deren Pixel melden Seitenaufrufe, Anmeldungen und Klicks zur Kasse, das von Meta auch Ihren Fortschritt in der Challenge oder im Fragebogen. Unser Server meldet Anmeldungen, Klicks zur Kasse, Testphasen und Käufe samt Betrag. Er übermittelt E-Mail-Adresse, Namen, Besucherkennung und, falls angegeben, Ihre Telefonnummer als Hashwerte, die diese Unternehmen Ihrem Konto zuordnen können, dazu Ihre IP-Adresse, Browserangaben (User-Agent) und die Kennungen Ihres Anzeigenklicks und Ihres Browsers. Ihre Antworten übermitteln wir ihnen nie.",
            "Unser Hosting-Anbieter, bei dem Website und Datenbank laufen. Er kann eigene technische Protokolle führen, die Ihre IP-Adresse enthalten.",
            "Aufsichts- und Strafverfolgungsbehörden, nur soweit das Gesetz es verlangt.",
          ],
        },
        "Meta und TikTok können Daten außerhalb des Europäischen Wirtschaftsraums verarbeiten, ebenso andere von uns genutzte Dienste. Auf Anfrage teilen wir Ihnen mit, welche Dienste das sind und welche Garantien für die Übermittlung gelten.",
      ],
    },
    {
      heading: "Zahlungen und Videos",
      blocks: [
        "Sie bezahlen auf der Seite eines externen Zahlungsdienstes. Für Ihre Eingaben dort gilt dessen Datenschutzerklärung. Ihre Karten- oder Kontonummer erreicht diese Website nie.",
        "Damit Sie nichts doppelt eingeben müssen und wir Ihre Zahlung zuordnen können, kann der Link zu dieser Seite Ihre E-Mail-Adresse, Ihre Sprache, die Kampagnenangaben und eine Referenz Ihres Klicks enthalten.",
        "Der Zahlungsdienst meldet uns Testphasen, Zahlungen, Erstattungen, angefochtene Zahlungen und Änderungen an Ihrem Abo, mit Ihrer E-Mail-Adresse, dem Betrag, der Währung und seinen eigenen Kunden- und Zahlungsnummern. Wir speichern diese Angaben, verknüpfen sie mit Ihrer Anmeldung und Ihrem Weg zu uns und melden die Zahlung an unsere Automatisierungsdienste weiter.",
        "Ein Video eines fremden Dienstes wie YouTube oder Vimeo wird erst geladen, wenn Sie darauf tippen. Von da an sieht dieser Dienst Ihre IP-Adresse und kann Daten in Ihrem Browser speichern. Schriften und Zeichnungen kommen von unserem eigenen Server.",
      ],
    },
    {
      heading: "Wie lange wir Daten speichern",
      blocks: [
        "Anmeldungen, Antworten, gemessene Besuche und Klicks zur Kasse speichern wir, bis wir sie löschen: auf Ihren Wunsch oder weil wir sie für die genannten Zwecke nicht mehr brauchen.",
        "Das gilt auch für unsere Kopie jeder Nachricht an einen Automatisierungsdienst, an Meta oder an TikTok und für den Anfang der Antwort. Damit können wir eine fehlgeschlagene Zustellung wiederholen. In der Kopie einer Meldung an Meta oder TikTok bleiben die Hashwerte, Browserangaben und Kennungen erhalten, Ihre IP-Adresse jedoch nicht.",
        "Ihre IP-Adresse steht nur so lange in einer solchen Meldung, wie diese auf den Versand wartet, höchstens sieben Tage. Um einen späteren Kauf melden zu können, speichern wir nach einem Klick zur Kasse außerdem Ihre IP-Adresse für höchstens einen Tag und, auch nach einer Anmeldung, Ihre Browserangaben und Kennungen für 45 Tage. Danach werden diese automatisch gelöscht, bei einem Widerruf schon früher.",
        "Der nach einem falschen Zugangscode gespeicherte Hashwert verfällt nach 15 Minuten. Er wird gelöscht, sobald danach jemand einen Code eingibt.",
        "Antworten, gemessene Besuche und Klicks zur Kasse, die zu keiner Zahlung geführt haben, löschen wir nach {eventDays} Tagen automatisch.",
        "Ihre Anmeldung und alles, was dazugehört, löschen wir {leadDays} Tage nach Ihrer letzten Anmeldung oder Zahlung automatisch, sofern keine Verlosung oder Zustellung mehr aussteht.",
        "Nach der Löschung behalten wir anonyme Tagessummen, für unsere Buchhaltung Betrag, Datum, Kampagne und die Nummern des Zahlungsdienstes zu jeder Zahlung sowie einen Code ohne Namen im Protokoll jeder Verlosung, an der Sie teilgenommen haben. Haben Sie die Löschung verlangt, behalten wir außerdem einen mit einem Schlüssel gebildeten Hashwert Ihrer E-Mail-Adresse, damit eine spätere Zahlung Ihre Daten nicht zurückbringt.",
      ],
    },
    {
      heading: "Sicherheit",
      blocks: [
        {
          list: [
            "Die Datenbank ist nicht öffentlich. Auf dem Server kann nur ihr Administrator sie lesen.",
            "Die Protokolle der Website enthalten weder eingegebene Namen und E-Mail-Adressen noch IP-Adressen. Existiert eine Seite nicht, notieren wir den aufgerufenen Pfad.",
            "Ihr Browser wird angewiesen, auf unseren Seiten nur unsere eigenen Skripte auszuführen, dazu die von Meta und TikTok, sofern diese Website sie einsetzt. Diese laden wir erst nach Ihrer Einwilligung.",
          ],
        },
        "Kein Schutz ist lückenlos. Wenn Ihnen eine Schwachstelle auffällt, schreiben Sie bitte an {supportEmail}.",
      ],
    },
    {
      heading: "Ihre Rechte",
      blocks: [
        "Es sind Ihre Daten. Sie haben das Recht:",
        {
          list: [
            "Auskunft und eine Kopie zu erhalten;",
            "sie berichtigen oder löschen zu lassen;",
            "ihre Verarbeitung einschränken zu lassen;",
            "sie in einem gängigen Dateiformat mitzunehmen;",
            "der Direktwerbung und jeder Verarbeitung zu widersprechen, die auf unserem berechtigten Interesse beruht;",
            "Ihre Einwilligung zu widerrufen.",
          ],
        },
        "Richten Sie Ihre Anfrage an {supportEmail}, am besten von der Adresse, mit der Sie sich angemeldet haben. Wir antworten innerhalb eines Monats.",
        "Wenn Sie meinen, dass wir nicht richtig mit Ihren Daten umgehen, können Sie sich bei der niederländischen Datenschutzbehörde oder bei der Aufsichtsbehörde Ihres EU-Landes beschweren. In Deutschland ist das die Behörde Ihres Bundeslandes.",
        {
          link: "Zur niederländischen Datenschutzbehörde",
          href: "https://www.autoriteitpersoonsgegevens.nl",
        },
      ],
    },
    {
      heading: "Änderungen und Kontakt",
      blocks: [
        "Ändert sich unser Umgang mit Ihren Daten, ändert sich auch diese Erklärung. Das Datum oben zeigt, wann das zuletzt geschah.",
        "Sie haben eine Frage? Schreiben Sie an {company}, {companyAddress}, oder senden Sie uns eine E-Mail.",
        { link: "{supportEmail}", href: "mailto:{supportEmail}" },
      ],
    },
  ],
} satisfies LegalDocumentCopy;
