import type { BuiltInMails } from "./series";

export const fr: BuiltInMails = {
  welcome: {
    subject: "Bienvenue chez {product}",
    heading: "Ravis de vous accueillir",
    body: `Bonjour {firstName},

Merci de votre inscription. Aux États-Unis, les élus du Congrès sont tenus de déclarer leurs opérations en Bourse. Nous épluchons ces déclarations pour en livrer l’essentiel à nos membres : qui, quoi, combien et quand.

Vous disposez de {trialDays} jours d’essai gratuit. Ils ne commencent que lorsque vous les activez : à ce stade, rien ne vous engage.`,
    button: "Confirmer et continuer",
  },
  entry: {
    subject: "Votre participation à l’Insider Challenge",
    heading: "Participation bien reçue",
    body: `Bonjour {firstName},

Merci d’avoir relevé l’Insider Challenge. À gagner lors de ce tirage : {prize} et un accès à vie à {product}. Le jeu est gratuit et sans obligation d’achat, et la personne tirée au sort sera prévenue par e-mail.`,
    button: "Confirmer mon adresse",
  },
  waitlist: {
    subject: "Des places se sont libérées chez {product}",
    heading: "Il y a de nouveau de la place",
    body: `Bonjour {firstName},

Vous avez rejoint la liste d’attente de {product}, et nous avions promis de vous écrire dès qu’une place se libérerait. C’est le cas.

Aucune place ne vous est réservée, et rien ne vous engage.`,
    button: "Aller sur le site",
  },
  signupHow: {
    subject: "Du Capitole à votre téléphone",
    heading: "Comment naît une alerte",
    body: `Bonjour {firstName},

Lorsqu’un élu du Congrès achète ou vend des actions, il a 45 jours pour le déclarer. Le document est public. Encore faut-il le trouver, dans la masse des formulaires.

C’est notre travail. Chaque alerte vous indique :

- l’élu et l’action concernée
- le sens de l’opération et la fourchette du montant
- les dates de transaction et de déclaration

La suite vous appartient : suivre, ou passer votre tour.`,
    button: "Découvrir l’offre",
  },
  signupQuestions: {
    subject: "Suivre les élus américains, est-ce bien légal ?",
    heading: "Trois questions, sans détour",
    body: `Bonjour {firstName},

Est-ce légal ?
Oui. Nous n’utilisons que des déclarations rendues publiques par la loi américaine. Chacun peut les consulter.

L’information n’arrive-t-elle pas trop tard ?
Cela arrive. Une déclaration peut paraître jusqu’à 45 jours après l’opération, et le cours évolue entre-temps. C’est pourquoi chaque alerte précise les deux dates.

Gérez-vous mon argent ?
En aucun cas. Il reste chez votre courtier. Nous informons, nous ne conseillons pas.

Une autre question ? Écrivez-nous à {supportEmail}.`,
    button: "Découvrir l’offre",
  },
  signupFit: {
    subject: "{product}, est-ce fait pour vous ?",
    heading: "Parlons franchement",
    body: `Bonjour {firstName},

Notre service a toutes les chances de vous intéresser si :

- vous prenez vous-même vos décisions d’investissement
- vous voulez savoir ce que les élus américains achètent et vendent
- vous avez mieux à faire que d’éplucher des formulaires

En revanche, vous n’y trouverez ni certitudes ni consignes d’achat. Les élus aussi se trompent.

Si cela vous convient, nous serons heureux de vous compter parmi nos membres.`,
    button: "Voir la formule",
  },
  checkoutReminder: {
    subject: "Un contretemps, {firstName} ?",
    heading: "Reprenez là où vous en étiez",
    body: `Bonjour {firstName},

Vous vous apprêtiez à rejoindre {product}, mais aucune commande ne nous est parvenue. Si vous souhaitez la finaliser, vous en trouverez le récapitulatif ci-dessous.

Vous avez déjà commandé, peut-être avec une autre adresse ? Dans ce cas, ne tenez pas compte de ce message.`,
    button: "Finaliser ma commande",
  },
  checkoutQuestions: {
    subject: "Vous hésitez encore ?",
    heading: "Ce qui vous attend après la commande",
    body: `Bonjour {firstName},

Il est bien normal de vouloir savoir où l’on met les pieds. Avec {product}, tout tient en trois temps :

- Vos accès arrivent par e-mail.
- Vous activez les alertes, et les déclarations viennent à vous.
- Vous décidez de la suite. Votre argent reste chez votre courtier.

Un souci au moment de payer, un point à éclaircir ? Écrivez-nous à {supportEmail}.`,
    button: "Reprendre ma commande",
  },
  cancelledFeedback: {
    subject: "Qu’aurions-nous pu mieux faire ?",
    heading: "Merci pour ce bout de chemin",
    body: `Bonjour {firstName},

Vous avez résilié votre abonnement à {product}, et nous respectons ce choix.

Accepteriez-vous de nous en donner la raison ? Trop d’alertes, pas assez, le tarif ou tout autre chose : quelques mots à {supportEmail} nous seraient précieux.`,
    button: "Nous contacter",
  },
  cancelledReturn: {
    subject: "Envie de garder un œil sur Washington ?",
    heading: "La porte reste ouverte",
    body: `Bonjour {firstName},

Voilà quelque temps que vous avez quitté {product}. Au Congrès, les opérations se poursuivent, et nous lisons toujours les déclarations.

Si les alertes vous manquent, nous vous retrouverons avec plaisir. Sinon, vous n’avez rien à faire.`,
    button: "Redevenir membre",
  },
};
