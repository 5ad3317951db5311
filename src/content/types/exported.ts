/** What only a static export says. */
export interface ExportedCopy {
  needsScripts: string;
  /** These replace the parts of the privacy policy that describe a server. */
  privacy: {
    sent: string;
    answers: string;
    notCounted: string;
    purposes: string[][];
    trap: string;
    storage: string[][];
    clearing: string;
    recipients: string[];
    checkout: string;
    retention: string;
    security: string;
  };
}
