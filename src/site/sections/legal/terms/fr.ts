import type { LegalDocumentCopy } from "~/site/sections/legal/legal-document";

export default {
  meta: {
    title: "Conditions générales | {product}",
    description:
      "Les conditions de {product} : tarifs, essai gratuit, résiliation, garantie et droit de rétractation.",
  },
  eyebrow: "Nos engagements",
  heading: "Conditions générales",
  text: "Ce que nous vous proposons, à quel prix, et comment y mettre fin.",
  facts: [
    { label: "Prestataire", value: "{company}" },
    { label: "Droit applicable", value: "Droit néerlandais" },
  ],
  contents: "Sommaire",
  sections: [
    {
      heading: "Qui sommes-nous ?",
      blocks: [
        "{product} est un service de {company}, {companyAddress}, immatriculée au registre du commerce néerlandais sous le numéro {registration}. Les présentes conditions s’appliquent à tout abonnement et à tout essai. Vous devez avoir au moins 18 ans pour vous abonner.",
      ],
    },
    {
      heading: "Le service",
      blocks: [
        "Vous recevez des alertes sur les transactions boursières déclarées publiquement par les élus américains, des analyses hebdomadaires et l’accès à une communauté privée. Votre accès est personnel.",
        {
          list: [
            "Nous ne donnons aucun conseil financier et ne gérons pas de fonds. Vous prenez vos décisions vous-même et passez vos ordres chez votre propre courtier.",
            "Les élus ont jusqu’à 45 jours pour déclarer une transaction. Le cours peut avoir évolué entre-temps, et une déclaration peut être incomplète ou erronée.",
            "Les performances passées ne préjugent pas des performances futures. Vous pouvez perdre tout ou partie du capital investi.",
          ],
        },
      ],
    },
    {
      heading: "Tarifs et paiement",
      blocks: [
        {
          list: [
            "Abonnement mensuel : {monthly} {monthlyVat} par mois, payable d’avance.",
            "Accès à vie : {lifetime} {lifetimeVat}, en un seul paiement.",
          ],
        },
        "Le règlement s’effectue auprès d’un prestataire de paiement externe, au prix affiché lors de la commande. Les hausses de tarif ne concernent que les nouveaux membres : vous conservez votre tarif d’entrée tant que dure votre abonnement.",
      ],
    },
    {
      heading: "Essai gratuit",
      blocks: [
        "L’essai est gratuit et dure 7 jours, ou 30 jours si vous l’avez prolongé. Si vous résiliez avant son terme, vous ne payez rien.",
        "Sans résiliation de votre part, il se transforme automatiquement en abonnement à {trial} {trialVat} par mois.",
      ],
    },
    {
      heading: "Durée et résiliation",
      blocks: [
        "L’abonnement mensuel se poursuit jusqu’à sa résiliation. Vous pouvez y mettre fin chaque mois, auprès du prestataire de paiement ou en écrivant à {supportEmail}. Vous gardez votre accès jusqu’à la fin du mois payé. Si vous avez payé sur une boutique d’applications, c’est là qu’il faut résilier.",
        "L’accès à vie se règle une seule fois. Il reste valable aussi longtemps que nous proposons le service et n’a pas à être résilié.",
      ],
    },
    {
      heading: "Satisfait ou remboursé pendant 30 jours",
      blocks: [
        "Le service ne vous convient pas ? Écrivez à {supportEmail} dans les 30 jours suivant votre achat. Nous vous remboursons l’abonnement sous 48 heures et votre accès prend fin. Votre banque peut mettre un peu plus de temps à créditer la somme. Cette garantie ne couvre pas les pertes en Bourse et s’ajoute à vos droits légaux.",
      ],
    },
    {
      heading: "Droit de rétractation",
      blocks: [
        "En tant que consommateur, vous disposez de 14 jours à compter de la conclusion du contrat pour vous rétracter, sans avoir à vous justifier. Adressez dans ce délai une déclaration claire à {supportEmail} ou à {company}, {companyAddress}. Nous vous remboursons intégralement au plus tard 14 jours après sa réception, sans frais et par le même moyen de paiement.",
        "Vous pouvez, sans y être tenu, utiliser ce texte : « Je vous informe que je me rétracte du contrat {product} conclu le [date]. [Nom, adresse, date et, sur papier, signature] »",
      ],
    },
    {
      heading: "Responsabilité",
      blocks: [
        "Nous travaillons avec soin, sans pouvoir garantir un service toujours disponible et exempt d’erreurs. Nous ne sommes pas responsables du résultat de vos propres décisions d’investissement.",
        "Rien ici ne limite notre responsabilité en cas de faute intentionnelle ou lourde, de décès ou de dommage corporel, ni vos droits au titre de la garantie légale de conformité.",
      ],
    },
    {
      heading: "Réclamations",
      blocks: [
        "Adressez votre réclamation à {supportEmail}. Nous répondons sous 24 heures les jours ouvrés. À défaut d’accord amiable, vous pouvez saisir le tribunal compétent, y compris dans votre pays de résidence.",
      ],
    },
    {
      heading: "Droit applicable",
      blocks: [
        "Les présentes conditions sont régies par le droit néerlandais. Si vous êtes un consommateur résidant dans un autre pays, vous conservez la protection des dispositions impératives de ce pays.",
      ],
    },
  ],
} satisfies LegalDocumentCopy;
