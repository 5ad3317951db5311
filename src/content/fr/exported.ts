import type { ExportedCopy } from "~/content/types/exported";

export default {
  needsScripts: "Ce formulaire a besoin de JavaScript. Activez-le, puis rechargez la page.",
  privacy: {
    sent: "Ce site n’a pas de base de données. Lorsque vous envoyez un formulaire, votre navigateur transmet directement ce qui suit à nos services d’automatisation, où nous le conservons :",
    answers:
      "Si vous participez au Challenge ou répondez au questionnaire, vos réponses vont aux mêmes services, tout comme le code de votre lien personnel et celui du lien qui vous a conduit ici. Si vous indiquez des amis, leurs noms et adresses e-mail accompagnent votre inscription, pour vous attribuer une chance de plus. Nous ne leur écrivons jamais.",
    notCounted:
      "Votre choix en matière de cookies accompagne lui aussi votre inscription. Les pages que vous ouvrez, les boutons sur lesquels vous cliquez et votre progression dans une vidéo ne sont notés que dans votre navigateur, et cette liste ne nous est pas envoyée. Si le bandeau de cookies porte sur cette mesure, elle attend votre consentement.",
    purposes: [
      [
        "Savoir quelles publicités fonctionnent",
        "Code visiteur, provenance, inscriptions et paiements",
        "Notre intérêt légitime à une publicité efficace",
      ],
      [
        "Mesurer et cibler les publicités sur Meta et TikTok",
        "Visites, inscriptions, clics vers le paiement, adresse IP, données du navigateur et identifiants publicitaires",
        "Votre consentement",
      ],
      ["Prévenir les abus", "Un champ de contrôle masqué", "Notre intérêt légitime à un site sûr"],
    ],
    trap: "Si le champ de contrôle masqué est rempli, l’inscription provient sans doute d’un robot. Elle est tout de même envoyée, avec cette mention. Ce site ne prend aucune autre décision automatisée à votre sujet.",
    storage: [
      [
        "last_lead",
        "Votre adresse e-mail, pour préremplir la page de paiement, avec votre choix sur les actualités et les offres et votre participation au Challenge",
        "Stockage local : jusqu’à ce que vous l’effaciez",
      ],
      [
        "sent_events",
        "Évite qu’une réponse soit envoyée deux fois",
        "Stockage local : jusqu’à ce que vous l’effaciez",
      ],
      [
        "access_pass, access_failures",
        "Retient le bon code d’accès, ou le nombre de codes erronés",
        "Stockage local : jusqu’à ce que vous l’effaciez",
      ],
    ],
    clearing:
      "La durée d’un cookie repart de zéro à chaque mise à jour. Les cookies expirés qui contenaient votre code visiteur et votre provenance sont rétablis à partir du stockage local. Vous pouvez effacer ou bloquer l’un et l’autre dans votre navigateur : les formulaires continueront de fonctionner.",
    recipients: [
      "Nos services d’automatisation, par exemple un outil d’e-mailing. Votre navigateur leur envoie directement votre inscription et vos réponses : ils voient donc aussi votre adresse IP et les données de votre navigateur.",
      "Meta et TikTok, uniquement si ce site y a recours et si vous y avez consenti. Leurs pixels signalent les pages vues, les inscriptions et les clics vers le paiement, et celui de Meta votre progression dans le Challenge ou le questionnaire. Nous ne leur envoyons jamais vos réponses.",
      "Notre hébergeur, qui fournit les fichiers du site. Il peut tenir des journaux techniques où figure votre adresse IP.",
      "Les autorités de contrôle, la police et la justice, uniquement lorsque la loi l’exige.",
    ],
    checkout:
      "Pour vous éviter une double saisie et nous permettre de reconnaître votre paiement, le lien vers cette page peut contenir votre adresse e-mail, votre langue, les paramètres de campagne et votre code visiteur. Ce site lui-même n’est pas informé de votre paiement.",
    retention:
      "Nous conservons les inscriptions et les réponses dans nos services d’automatisation jusqu’à leur suppression, à votre demande ou parce qu’elles ne servent plus aux finalités décrites plus haut. Le tableau ci-dessus indique combien de temps votre navigateur garde ses données.",
    security:
      "Votre navigateur a pour consigne de n’exécuter sur nos pages que nos propres scripts, ainsi que ceux de Meta et de TikTok si ce site y a recours. Nous ne chargeons ces derniers qu’après votre consentement.",
  },
} satisfies ExportedCopy;
