// What a visitor downloads. A run of its own, because here an import of types does not count.
import everywhere from "./.dependency-cruiser.js";

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    {
      name: "visitors-get-no-copy-or-server-code",
      comment: "An island gets its texts as props, so that a visitor downloads one language.",
      severity: "error",
      from: { path: ["^src/browser/", "\\.island\\.tsx$"] },
      to: { path: ["^src/(server|dashboard)/", "^src/site/.*\\bcopy\\b"], reachable: true },
    },
    {
      name: "visitors-get-no-numbering-plans",
      comment: "The server checks a phone number, and a browser only its shape.",
      severity: "error",
      from: { path: ["^src/browser/", "\\.island\\.tsx$"] },
      to: { path: "^src/domain/leads/phone-number", reachable: true },
    },
  ],
  options: { ...everywhere.options, tsPreCompilationDeps: false },
};
