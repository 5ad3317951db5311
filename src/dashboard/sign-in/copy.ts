const nl = {
  title: "Inloggen",
  eyebrow: "Dashboard",
  password: "Wachtwoord",
  empty: "Vul het wachtwoord in.",
  wrong: "Dat wachtwoord klopt niet. Pogingen over: {count}.",
  locked: "Te veel pogingen. Probeer het over {minutes} min. opnieuw.",
  sharedLock:
    "Dit kunnen de pogingen van een ander zijn: achter je proxy telt iedereen als één netwerkadres. Zet TRUST_PROXY op het aantal proxy’s (1, of 2 met een CDN) en herstart de server. Daarna kun je meteen inloggen.",
  unsaved: "Je sessie was verlopen, dus er is niets opgeslagen of veranderd.",
  kept: "Je invoer is niet weg: log in om die alsnog te versturen.",
  sendAgain: "Log in en probeer het nog eens. Een bestand moet je opnieuw kiezen.",
  signInAndSend: "Inloggen en versturen",
  discard: "Niet versturen",
  forgot: "Het wachtwoord verscheen bij de eerste start. Kwijt? Maak op de server een nieuw met",
  notices: { signedOut: "Je bent uitgelogd." },
};

const en: typeof nl = {
  title: "Sign in",
  eyebrow: "Dashboard",
  password: "Password",
  empty: "Enter the password.",
  wrong: "That password is wrong. Attempts left: {count}.",
  locked: "Too many attempts. Try again in {minutes} min.",
  sharedLock:
    "These may be someone else’s attempts: behind your proxy, everyone counts as one network address. Set TRUST_PROXY to the number of proxies (1, or 2 with a CDN) and restart the server. You can then sign in at once.",
  unsaved: "Your login had ended, so nothing was saved or changed.",
  kept: "Your input is still here: sign in to send it.",
  sendAgain: "Sign in and try again. A file has to be chosen again.",
  signInAndSend: "Sign in and send",
  discard: "Don’t send it",
  forgot: "The password was printed at the first start. Lost it? Make a new one on the server with",
  notices: { signedOut: "You are signed out." },
};

export const signInCopy = { nl, en };
