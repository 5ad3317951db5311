import type { AccessVerdict } from "~/domain/site/access";
import type { AdLink } from "./ad-link";
import type { ChallengeRound } from "./challenge";
import type { Deliveries } from "./deliveries";
import type { Selection } from "./filter";
import type { Leads, PersonRecord } from "./leads";
import type {
  AnswerSpread,
  Campaigns,
  FilterChoices,
  Funnel,
  MatchedSpend,
  Overview,
  SpendPreview,
  SpendSummary,
} from "./reports";
import type { SpendProblem } from "./spend";

export const adminLanguages = ["nl", "en"] as const;
export type AdminLanguage = (typeof adminLanguages)[number];

/** What an action reports on the screen that it leads back to. */
export const notices = [
  "released",
  "erased",
  "replayed",
  "tested",
  "spendSaved",
  "spendImported",
  "spendRemoved",
  "drawn",
  "signedOut",
] as const;
export type Notice = (typeof notices)[number];

export type Refusal =
  | "notFound"
  | "staleForm"
  | "badForm"
  | "tooLarge"
  | "unknownPerson"
  | "notReplayable"
  | "roundOpen"
  | "alreadyDrawn"
  | "noEntrants"
  | "reasonMissing"
  | "failed";

export interface Filtered {
  selection: Selection;
  choices: FilterChoices;
  /** The counts do not hold the newest visits yet. */
  isCounting: boolean;
}

/** A form's fields as they were sent, to show them again. */
export type Typed = Record<string, string | undefined>;

export interface Screens {
  signIn: { verdict?: AccessVerdict; next: string };
  refusal: { refusal: Refusal };
  overview: Filtered & Overview;
  funnels: Filtered & { funnels: Funnel[]; answers: AnswerSpread[] };
  campaigns: Filtered & Campaigns;
  spend: { recorded: SpendSummary[]; typed: Typed; problem?: SpendProblem };
  /** `typed.content` is the file in base64, so that it need not be chosen again. */
  spendImport: { typed: Typed; outcome: SpendPreview<MatchedSpend> | SpendProblem };
  link: { pages: string[]; link: AdLink; address?: string | null; isPublic: boolean };
  leads: Filtered & Leads;
  person: { person: PersonRecord; isCut: boolean };
  deliveries: Deliveries;
  challenge: ChallengeRound;
}

export type Screen = {
  [Name in keyof Screens]: { name: Name; data: Screens[Name] };
}[keyof Screens];

/** What every screen is shown in. */
export interface Frame {
  language: AdminLanguage;
  product: string;
  isDemo: boolean;
  /** Goes with every form. Absent while signed out. */
  formToken?: string;
  /** The path and query of this screen. */
  address: string;
  today: string;
  notice?: { name: Notice; count: number };
}

export type RenderScreen = (frame: Frame, screen: Screen) => string;
