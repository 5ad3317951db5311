import de from "~/content/de/site";
import en from "~/content/en/site";
import fr from "~/content/fr/site";
import nl from "~/content/nl/site";
import type { SiteCopy } from "~/content/types/site";
import type { Language } from "~/domain/text/language";

export const siteCopy: Record<Language, SiteCopy> = { nl, en, fr, de };
