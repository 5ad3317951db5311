const nl = {
  title: "Inloggen",
  eyebrow: "Dashboard",
  password: "Wachtwoord",
  empty: "Vul het wachtwoord in.",
  wrong: "Dat wachtwoord klopt niet. Pogingen over: {count}.",
  locked: "Te veel pogingen. Probeer het over {minutes} min. opnieuw.",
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
  forgot: "The password was printed at the first start. Lost it? Make a new one on the server with",
  notices: { signedOut: "You are signed out." },
};

export const signInCopy = { nl, en };
