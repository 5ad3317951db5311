import type { ExportedCopy } from "~/content/types/exported";

export default {
  needsScripts:
    "Dieses Formular benötigt JavaScript. Bitte schalten Sie es ein und laden Sie die Seite neu.",
  privacy: {
    sent: "Diese Website hat keine eigene Datenbank. Wenn Sie ein Formular absenden, übermittelt Ihr Browser Folgendes direkt an unsere Automatisierungsdienste, wo wir es speichern:",
    answers:
      "Wenn Sie an der Challenge teilnehmen oder den Fragebogen ausfüllen, gehen Ihre Antworten an dieselben Dienste, ebenso der Code Ihres persönlichen Links und der des Links, über den Sie gekommen sind. Nennen Sie Freunde, werden deren Namen und E-Mail-Adressen für Ihr Zusatzlos mit Ihrer Anmeldung übermittelt. Wir schreiben sie nie an.",
    notCounted:
      "Auch Ihre Cookie-Auswahl wird mit der Anmeldung übermittelt. Welche Seiten Sie öffnen, welche Schaltflächen Sie anklicken und wie weit Sie ein Video ansehen, wird nur in Ihrem Browser festgehalten. Diese Liste erhalten wir nicht. Fragt das Cookie-Banner nach dieser Messung, beginnt sie erst mit Ihrer Einwilligung.",
    purposes: [
      [
        "Erkennen, welche Anzeigen wirken",
        "Besucherkennung, Herkunft, Anmeldungen und Zahlungen",
        "Unser berechtigtes Interesse an wirksamer Werbung",
      ],
      [
        "Anzeigen bei Meta und TikTok messen und ausrichten",
        "Besuche, Anmeldungen, Klicks zur Kasse, IP-Adresse, Browserangaben und Werbekennungen",
        "Ihre Einwilligung",
      ],
      [
        "Missbrauch verhindern",
        "Ein verborgenes Prüffeld",
        "Unser berechtigtes Interesse an einer sicheren Website",
      ],
    ],
    trap: "Ist das verborgene Prüffeld ausgefüllt, stammt die Anmeldung vermutlich von einem Bot. Sie wird trotzdem gesendet, mit einem entsprechenden Vermerk. Weitere automatisierte Entscheidungen über Sie trifft diese Website nicht.",
    storage: [
      [
        "last_lead",
        "Ihre E-Mail-Adresse zum Vorausfüllen der Bezahlseite, dazu Ihre Wahl zu Neuigkeiten und Angeboten und Ihre Teilnahme an der Challenge",
        "Lokaler Speicher: bis Sie ihn löschen",
      ],
      [
        "sent_events",
        "Verhindert, dass eine Antwort zweimal gesendet wird",
        "Lokaler Speicher: bis Sie ihn löschen",
      ],
      [
        "access_pass, access_failures",
        "Merkt sich den richtigen Zugangscode oder die Zahl der Fehlversuche",
        "Lokaler Speicher: bis Sie ihn löschen",
      ],
    ],
    clearing:
      "Die Laufzeit eines Cookies beginnt bei jeder Aktualisierung neu. Abgelaufene Cookies mit Ihrer Besucherkennung und Ihrer Herkunft stellen wir aus dem lokalen Speicher wieder her. Sie können beides im Browser löschen oder sperren; die Formulare funktionieren weiterhin.",
    recipients: [
      "Unsere Automatisierungsdienste, etwa ein Mailing-Tool. Ihr Browser sendet Anmeldung und Antworten direkt dorthin, daher sehen diese Dienste auch Ihre IP-Adresse und Ihre Browserangaben.",
      "Meta und TikTok, nur wenn diese Website sie einsetzt und Sie eingewilligt haben. Ihre Pixel melden Seitenaufrufe, Anmeldungen und Klicks zur Kasse, das von Meta auch Ihren Fortschritt in der Challenge oder im Fragebogen. Ihre Antworten senden wir nie dorthin.",
      "Unser Hosting-Anbieter, der die Dateien der Website ausliefert. Er kann technische Protokolle führen, die Ihre IP-Adresse enthalten.",
      "Aufsichts- und Strafverfolgungsbehörden, nur soweit das Gesetz es verlangt.",
    ],
    checkout:
      "Damit Sie nichts doppelt eingeben müssen und wir Ihre Zahlung zuordnen können, kann der Link zu dieser Seite Ihre E-Mail-Adresse, Ihre Sprache, die Kampagnenangaben und Ihre Besucherkennung enthalten. Diese Website selbst erfährt nichts von Ihrer Zahlung.",
    retention:
      "Anmeldungen und Antworten speichern wir in unseren Automatisierungsdiensten, bis wir sie löschen: auf Ihren Wunsch oder weil wir sie für die genannten Zwecke nicht mehr brauchen. Wie lange Ihr Browser seinen Teil aufbewahrt, zeigt die Tabelle oben.",
    security:
      "Ihr Browser wird angewiesen, auf unseren Seiten nur unsere eigenen Skripte auszuführen, dazu die von Meta und TikTok, falls diese Website sie einsetzt. Diese laden wir erst nach Ihrer Einwilligung.",
  },
} satisfies ExportedCopy;
