import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isLocked } from "~/domain/content/layers";
import { draftLimits } from "~/domain/content/limits";
import { createMemo } from "~/domain/content/memo";
import { isTree, leavesOf, treeAt, valueAt } from "~/domain/content/trees";
import { isPrompt } from "~/domain/launch-check/finding";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import { isReservedDestination } from "~/server/modules/delivery";
import type { Variables } from "~/server/platform/environment";

type Problem = SettingsMistake["problem"];

interface Circumstances {
  file: WrittenTree;
  texts: ReadonlyMap<string, string>;
  variables: Variables;
}

/** Any other variable could be a password, or the key that signs a provider's payments. */
const webhookSecretName = /^WEBHOOK_SECRET(_[A-Z0-9_]+)?$/;

function secretProblem(name: string, variables: Variables): Problem | undefined {
  if (!webhookSecretName.test(name)) {
    return {
      nl: "Kies een variabele die met WEBHOOK_SECRET begint, zoals WEBHOOK_SECRET_MAKE.",
      en: "Choose a variable that starts with WEBHOOK_SECRET, such as WEBHOOK_SECRET_MAKE.",
    };
  }
  if (variables[name]) return undefined;
  return {
    nl: `De variabele ${name} is op de server niet ingesteld.`,
    en: `The variable ${name} is not set on the server.`,
  };
}

function nameProblem(name: string, position: number, tree: WrittenTree): Problem | undefined {
  const earlier = Array.from({ length: position }, (_, at) =>
    valueAt(tree, ["destinations", String(at), "name"]),
  );
  if (!isReservedDestination(name) && !earlier.includes(name)) return undefined;
  return {
    nl: `De naam ${name} is al in gebruik. Kies een andere.`,
    en: `The name ${name} is already in use. Choose another.`,
  };
}

function problemAt(
  key: Key,
  value: string,
  tree: WrittenTree,
  given: Circumstances,
): Problem | undefined {
  const [group, name = "", leaf] = key;
  const isSectionText = (group === "pages" || group === "experiments") && key.at(-2) === "texts";
  if (value.length > draftLimits.value && !isSectionText) {
    return {
      nl: `Dit zijn ${value.length} tekens. Maak er hoogstens ${draftLimits.value} van.`,
      en: `This has ${value.length} characters. Shorten it to ${draftLimits.value} or fewer.`,
    };
  }
  if (isPrompt(value)) {
    return { nl: "Vervang dit door je eigen waarde.", en: "Replace this with your own value." };
  }
  // The first gets the access token, and the second runs beside the dashboard's own login.
  if (group === "tracking" && (leaf === "apiUrl" || leaf === "scriptUrl")) {
    return {
      nl: "Dit adres kan alleen in funnel.yaml worden gewijzigd.",
      en: "This address can only be changed in funnel.yaml.",
    };
  }
  if (group === "destinations" && leaf === "secretEnv") {
    return secretProblem(value.trim(), given.variables);
  }
  if (group === "destinations" && leaf === "name") return nameProblem(value, Number(name), tree);
  if (group === "texts" && !given.texts.has(name)) {
    return { nl: "Deze tekst bestaat niet.", en: "There is no such text." };
  }
  return undefined;
}

const pageMistakes = createMemo<SettingsMistake[]>();

/** What the file's reader would refuse of these values, and what only the file may say. */
export function checkPublishedValues(tree: WrittenTree, given: Circumstances): SettingsMistake[] {
  const mistakesIn = (part: WrittenValue | undefined, place: Key): SettingsMistake[] =>
    leavesOf(part, place).flatMap(([key, value]) => {
      const problem = problemAt(key, String(value), tree, given);
      return problem && !isLocked(given.file, key) ? [{ key, problem }] : [];
    });
  const { pages: _, ...settings } = tree;
  const inPages = Object.entries(treeAt(tree, ["pages"])).flatMap(([path, entry]) => {
    const check = (): SettingsMistake[] => mistakesIn(entry, ["pages", path]);
    return isTree(entry) ? pageMistakes(entry, [path, given.file], check) : [];
  });
  return [...mistakesIn(settings, []), ...inPages];
}
