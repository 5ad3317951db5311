import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Politique de confidentialité | {product}",
    description:
      "Ce que {product} conserve à votre sujet, à quelles fins, et quels sont vos droits.",
  },
  eyebrow: "Vos données",
  heading: "Politique de confidentialité",
  text: "Ce que ce site conserve à votre sujet, pourquoi, et comment vous en gardez la maîtrise.",
  facts: [
    { label: "Publiée par", value: "{company}" },
    { label: "Dernière mise à jour", value: "3 mai 2025" },
  ],
  contents: "Sommaire",
  sections: [
    {
      heading: "Qui sommes-nous ?",
      blocks: [
        "{product} est exploité par {company} (« nous »). Nous décidons quelles données personnelles ce site collecte et ce qu’il en advient : nous sommes donc le responsable du traitement au sens du règlement général sur la protection des données (RGPD).",
        {
          list: [
            "Adresse : {companyAddress}",
            "Numéro au registre du commerce : {registration}",
            "E-mail : {supportEmail}",
          ],
        },
        "Cette politique s’applique à ce site. La page de paiement et votre courtier ont chacun leur propre politique de confidentialité.",
      ],
    },
    {
      heading: "Ce que nous conservons",
      blocks: [
        "Lorsque vous envoyez un formulaire, nous enregistrons dans notre base de données :",
        {
          list: [
            "Votre nom et votre adresse e-mail, tels que vous les saisissez.",
            "La page, la langue et l’heure de votre inscription. Si vous vous inscrivez plusieurs fois, nous conservons chaque inscription.",
            "Un code visiteur aléatoire, qui nous permet de reconnaître votre navigateur.",
            "Votre provenance lors de la première et de la dernière visite : la source (Instagram, par exemple), les paramètres de campagne du lien, la page d’origine et la page d’arrivée.",
            "Si vous cochez la case des actualités et des offres : la phrase qui l’accompagne et l’heure, comme preuve de votre consentement.",
            "Si le formulaire demande autre chose, comme un numéro de téléphone, un choix ou une case à cocher : votre réponse, avec la question telle qu’elle était posée.",
          ],
        },
        "Si vous participez au Challenge ou répondez au questionnaire, nous conservons vos réponses avec votre inscription et les transmettons à nos services d’automatisation. Pour le Challenge, nous conservons aussi votre participation, votre lien personnel et la liste des personnes qui s’inscrivent par ce lien. Si vous indiquez des amis, nous conservons leur nom et leur adresse e-mail pour vous attribuer votre participation supplémentaire ; ces données sont transmises avec votre inscription. Nous ne leur envoyons jamais d’e-mail.",
        "Si vous rejoignez la liste d’attente, nous l’enregistrons comme une inscription portant cette mention.",
        "Pour chaque formulaire, nous notons quelles étapes aboutissent et combien de temps elles prennent, sans ce que vous saisissez.",
        "Nous mesurons nous-mêmes les pages que vous ouvrez, les boutons sur lesquels vous cliquez et votre progression dans une vidéo, avec votre code visiteur et votre provenance. Si le bandeau des cookies porte sur cette mesure d’audience, nous attendons votre consentement. Votre choix en matière de cookies est aussi conservé avec votre inscription. Il nous arrive de tester plusieurs versions d’une page, dont le texte ou l’offre peut différer. Votre code visiteur détermine au hasard celle que vous recevez. Nous enregistrons cette version et le moment où vous l’avez vue pour la première fois, et les associons à votre inscription et à vos paiements, y compris dans ce que reçoivent nos services d’automatisation. Tant que vos visites ne sont pas comptées, vous recevez la version habituelle.",
        "Lorsque vous passez au paiement, nous enregistrons la formule choisie, la langue et l’heure, ainsi que votre code visiteur et votre provenance. Ce code permet de relier le clic à votre inscription.",
        "Votre adresse IP reste dans la mémoire du serveur afin de limiter le nombre de requêtes par minute. Nous ne l’enregistrons que temporairement, pour Meta ou TikTok, et seulement avec votre consentement. Après un code d’accès erroné, nous conservons une empreinte à clé secrète de votre adresse réseau, et non l’adresse elle-même, pour limiter les tentatives. Nous conservons aussi une telle empreinte avec votre participation au Challenge, pour repérer un grand nombre de participations provenant d’une même adresse.",
        "Rien ne vous oblige à nous fournir des données, mais sans nom, sans adresse e-mail ou sans les autres champs obligatoires, nous ne pouvons pas traiter votre inscription.",
      ],
    },
    {
      heading: "Pourquoi nous les utilisons",
      blocks: [
        "Tout traitement doit reposer sur une base légale. Voici les nôtres :",
        {
          table: {
            columns: ["Finalité", "Données", "Base légale"],
            rows: [
              [
                "Traiter votre inscription",
                "Nom, adresse e-mail, autres champs remplis, page et langue",
                "Le contrat conclu avec vous, ou les mesures précontractuelles prises à votre demande",
              ],
              [
                "Organiser le Challenge et adapter notre offre",
                "Réponses, participations et amis indiqués",
                "Le règlement du jeu et notre intérêt légitime",
              ],
              [
                "Envoyer des actualités et des offres par e-mail",
                "Nom et adresse e-mail",
                "Votre consentement",
              ],
              [
                "Savoir quelles publicités et quelles pages fonctionnent",
                "Code visiteur, provenance, pages, clics, progression des vidéos, inscriptions et paiements",
                "Notre intérêt légitime à proposer un bon site et une publicité efficace, ou votre consentement si le bandeau le demande",
              ],
              [
                "Mesurer et cibler les publicités sur Meta et TikTok",
                "Visites, inscriptions et achats, données hachées, adresse IP, caractéristiques du navigateur et identifiants publicitaires",
                "Votre consentement",
              ],
              [
                "Enregistrer et suivre les paiements",
                "Adresse e-mail, montant, devise, numéros de client et de paiement",
                "Le contrat conclu avec vous",
              ],
              [
                "Prévenir les abus",
                "Adresse IP ou son empreinte, et champ de contrôle masqué",
                "Notre intérêt légitime à sécuriser le site",
              ],
            ],
          },
        },
        "Si le champ de contrôle masqué est rempli, l’inscription provient sans doute d’un robot. Nous la conservons, mais ne la transmettons qu’après l’avoir validée nous-mêmes. Ce site ne prend aucune autre décision automatisée à votre sujet.",
      ],
    },
    {
      heading: "Actualités et offres",
      blocks: [
        "La case des actualités et des offres n’est pas précochée, et vous pouvez vous inscrire sans la cocher.",
        "Vous pouvez retirer votre consentement à tout moment en écrivant à {supportEmail}. Laisser la case vide dans un formulaire ultérieur ne vaut pas retrait. Les envois antérieurs au retrait restent licites.",
      ],
    },
    {
      heading: "Cookies et stockage local",
      blocks: [
        "Ce site conserve quelques informations dans votre navigateur, sous forme de cookies et dans le stockage local. Les pixels de Meta (Facebook, Instagram) et de TikTok ne se chargent que si ce site les utilise, et seulement après votre accord dans le bandeau des cookies. Cela vaut aussi pour les cookies publicitaires _fbc, ttclid, _fbp et _ttp.",
        "Vous pouvez modifier votre choix à tout moment grâce au lien « Gérer les cookies », affiché en bas de page dès lors que ce site demande un consentement. Si vous le retirez, nous arrêtons les pixels, supprimons leurs cookies sur ce site et abandonnons les notifications qui ne sont pas encore parties.",
        {
          table: {
            columns: ["Nom", "Finalité", "Durée"],
            rows: [
              [
                "session_id",
                "Votre code visiteur aléatoire",
                "Cookie : {cookieDays} jours. Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "first_touch, last_touch",
                "Votre provenance lors de la première et de la dernière visite",
                "Cookie : {cookieDays} jours. Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "traffic_source",
                "La source de votre dernière visite",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "utm_source, utm_medium, utm_campaign, utm_content, utm_term",
                "Les paramètres de campagne du dernier lien suivi",
                "Stockage local : jusqu’à ce que vous l’effaciez ou arriviez d’une autre source",
              ],
              [
                "quiz, survey",
                "L’étape où vous en êtes dans le Challenge ou le questionnaire, avec votre prénom, vos réponses et le code de votre lien personnel. Sans stockage local, ces données restent dans l’historique de votre onglet",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "referred_by",
                "Le code du lien qui vous a conduit ici",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "lead_attempt",
                "Évite qu’une inscription renvoyée compte deux fois",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "pending_events",
                "Les réponses et les étapes qui restent à envoyer",
                "Stockage local : jusqu’à leur réception",
              ],
              [
                "exitPopupShown",
                "Retient que vous avez vu la fenêtre qui s’affiche quand vous quittez la page",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "consent",
                "Votre choix en matière de cookies et sa date",
                "Cookie : {cookieDays} jours",
              ],
              [
                "checkout",
                "Votre dernier clic vers le paiement, pour ne compter un achat qu’une fois",
                "Cookie : 1 jour",
              ],
              [
                "thanked",
                "Retient que vous avez vu la page de remerciement",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "analytics_events, analytics_rates",
                "Vos 100 dernières actions mesurées, comme les pages vues et les clics, et les taux qui en découlent",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "vslUnlocked",
                "Retient que l’offre qui accompagne la vidéo vous est ouverte",
                "Stockage local : jusqu’à ce que vous l’effaciez",
              ],
              [
                "access_pass",
                "Retient que vous avez saisi le bon code d’accès",
                "Cookie : 30 jours",
              ],
              [
                "access_granted",
                "Permet à la page de confirmer que votre code était le bon",
                "Cookie : 1 minute",
              ],
              [
                "_fbc, ttclid",
                "Déposés par nous si vous acceptez : l’identifiant de votre clic sur une publicité Meta ou TikTok",
                "Cookie : {cookieDays} jours",
              ],
              [
                "_fbp, _ttp",
                "Déposés par Meta ou TikTok si vous acceptez : reconnaissent votre navigateur",
                "Cookie : durée fixée par la plateforme",
              ],
              [
                "trial",
                "Retient qu’un essai vous a été promis, afin de vous le proposer",
                "Cookie : 30 jours",
              ],
              [
                "affiliate",
                "Retient que vous êtes passé par la page d’un partenaire",
                "Cookie : jusqu’à la fermeture du navigateur",
              ],
              [
                "split_tests",
                "Garde une page identique pour vous pendant que nous la testons : retient les tests rencontrés et si vous y êtes compté. Ne contient aucun code visiteur et est aussi déposé avant votre consentement",
                "Cookie : {cookieDays} jours",
              ],
            ],
          },
        },
        "La durée d’un cookie repart de zéro à chaque mise à jour, par exemple lorsque vous envoyez un formulaire. Si les cookies contenant votre code visiteur et votre provenance ont expiré, nous les rétablissons à partir du stockage local lors de votre visite suivante, sauf si une page en cours de test vous a déjà attribué un nouveau code. Vous pouvez effacer ou bloquer les cookies et le stockage local dans votre navigateur. Les formulaires continueront de fonctionner, mais une page protégée par un code d’accès a besoin des cookies.",
      ],
    },
    {
      heading: "Destinataires des données",
      blocks: [
        {
          list: [
            "Nos services d’automatisation. Notre serveur transmet votre inscription par webhook aux services qui nous servent à en assurer le suivi, comme un outil d’envoi d’e-mails. Ils reçoivent les données enregistrées avec votre inscription, y compris votre choix concernant les actualités et les offres. Ils sont aussi informés des essais, des paiements, des remboursements, des paiements contestés et des modifications de votre abonnement.",
            "Meta et TikTok, uniquement si ce site y a recours et si vous y avez consenti. Leurs pixels signalent les pages vues, les inscriptions et les clics vers le paiement ; celui de Meta, aussi votre progression dans le Challenge ou le questionnaire. Notre serveur signale les inscriptions, les clics vers le paiement, les essais et les achats avec leur montant. Il transmet votre adresse e-mail, votre nom, votre code visiteur et, si vous l’avez indiqué, votre numéro de téléphone sous forme d’empreintes (hachage), que ces sociétés peuvent rapprocher de votre compte, ainsi que votre adresse IP, les caractéristiques de votre navigateur (agent utilisateur) et les identifiants de clic publicitaire et de navigateur. Nous ne leur transmettons jamais vos réponses.",
            "Notre hébergeur, qui fait fonctionner le site et la base de données. Il peut tenir ses propres journaux techniques, où figure votre adresse IP.",
            "Les autorités de contrôle, la police et la justice, uniquement lorsque la loi l’exige.",
          ],
        },
        "Meta et TikTok peuvent traiter des données hors de l’Espace économique européen, tout comme d’autres services que nous utilisons. Vous pouvez nous demander de quels services il s’agit et quelles garanties encadrent le transfert.",
      ],
    },
    {
      heading: "Paiements et vidéos",
      blocks: [
        "Vous payez sur la page d’un service de paiement externe. Ce que vous y saisissez relève de sa politique de confidentialité. Votre numéro de carte ou de compte ne parvient jamais à ce site.",
        "Pour vous éviter une double saisie et nous permettre de reconnaître votre paiement, le lien vers cette page peut contenir votre adresse e-mail, votre langue, les paramètres de campagne et une référence de votre clic.",
        "Le service de paiement nous signale les essais, les paiements, les remboursements, les paiements contestés et les modifications de votre abonnement, avec votre adresse e-mail, le montant, la devise et ses propres numéros de client et de paiement. Nous conservons ces données, les relions à votre inscription et à votre provenance, et signalons le paiement à nos services d’automatisation.",
        "Une vidéo d’un service tiers, comme YouTube ou Vimeo, ne se charge que si vous la lancez. Ce service voit alors votre adresse IP et peut enregistrer des données dans votre navigateur. Les polices et les illustrations proviennent de notre propre serveur.",
      ],
    },
    {
      heading: "Durée de conservation",
      blocks: [
        "Nous conservons les inscriptions, les réponses, les visites mesurées et les clics vers le paiement jusqu’à ce que nous les supprimions, à votre demande ou parce qu’ils ne sont plus nécessaires aux finalités ci-dessus.",
        "Il en va de même pour notre copie de chaque message transmis à un service d’automatisation, à Meta ou à TikTok, et pour le début de la réponse. Ils nous permettent de relancer un envoi qui a échoué. La copie d’une notification à Meta ou à TikTok garde les empreintes, les caractéristiques du navigateur et les identifiants, mais pas votre adresse IP.",
        "Votre adresse IP ne figure dans une telle notification que tant qu’elle attend d’être envoyée, sept jours au plus. Pour signaler un achat ultérieur, nous conservons aussi, après un clic vers le paiement, votre adresse IP pendant un jour au plus et, y compris après une inscription, les caractéristiques de votre navigateur et les identifiants pendant 45 jours. Ces données sont ensuite effacées automatiquement, ou plus tôt si vous retirez votre consentement.",
        "L’empreinte conservée après un code d’accès erroné expire au bout de 15 minutes. Elle est effacée dès que quelqu’un saisit ensuite un code.",
        "Les réponses, les visites mesurées et les clics qui n’ont donné lieu à aucun paiement sont effacés automatiquement après {eventDays} jours.",
        "Votre inscription et tout ce qui s’y rapporte sont effacés automatiquement {leadDays} jours après votre dernière inscription ou votre dernier paiement, sauf si un tirage au sort ou un envoi reste à effectuer.",
        "Après l’effacement, nous gardons des totaux quotidiens anonymes, le montant, la date, la campagne et les numéros du prestataire de chaque paiement pour notre comptabilité, ainsi qu’un code sans nom dans le procès-verbal des tirages auxquels vous avez participé. Si vous avez demandé l’effacement, nous gardons aussi une empreinte à clé de votre adresse e-mail, afin qu’un paiement ultérieur ne fasse pas réapparaître vos données.",
      ],
    },
    {
      heading: "Sécurité",
      blocks: [
        {
          list: [
            "La base de données n’est pas publique et, sur le serveur, seul son administrateur peut la lire.",
            "Les journaux du site ne contiennent ni les noms ni les adresses e-mail saisis, ni aucune adresse IP. Lorsqu’une page n’existe pas, nous notons le chemin demandé.",
            "Votre navigateur a pour consigne de n’exécuter sur nos pages que nos propres scripts, ainsi que ceux de Meta et de TikTok si ce site les utilise. Nous ne chargeons ces derniers qu’après votre consentement.",
          ],
        },
        "Aucune protection n’est parfaite. Si vous repérez une faille, merci de nous la signaler à {supportEmail}.",
      ],
    },
    {
      heading: "Vos droits",
      blocks: [
        "Ces données sont les vôtres. Vous avez le droit :",
        {
          list: [
            "d’y accéder et d’en recevoir une copie ;",
            "de les faire rectifier ou effacer ;",
            "d’en faire limiter le traitement ;",
            "de les récupérer dans un format courant ;",
            "de vous opposer à la prospection et à tout traitement fondé sur notre intérêt légitime ;",
            "de retirer votre consentement.",
          ],
        },
        "Adressez votre demande à {supportEmail}, de préférence depuis l’adresse de votre inscription. Nous répondons dans un délai d’un mois.",
        "Si vous estimez que nous traitons mal vos données, vous pouvez saisir l’autorité néerlandaise de protection des données ou celle de votre pays de l’UE. En France, il s’agit de la CNIL.",
        { link: "Accéder au site de la CNIL", href: "https://www.cnil.fr" },
      ],
    },
    {
      heading: "Modifications et contact",
      blocks: [
        "Si notre façon de traiter vos données évolue, cette politique évoluera aussi. La date en haut de page indique la dernière mise à jour.",
        "Une question ? Écrivez à {company}, {companyAddress}, ou envoyez-nous un e-mail.",
        { link: "{supportEmail}", href: "mailto:{supportEmail}" },
      ],
    },
  ],
} satisfies LegalDocumentCopy;
