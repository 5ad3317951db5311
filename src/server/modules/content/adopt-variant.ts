import { applyChanges, diffTrees } from "~/domain/content/changes";
import type { Change, Key, WrittenTree } from "~/domain/content/documents";
import { isLocked, mergeLayers } from "~/domain/content/layers";
import { isSameValue, treeAt } from "~/domain/content/trees";
import type { Experiment } from "~/domain/experiments/experiment";
import { layOver, variantOf } from "~/domain/experiments/variant-entry";
import { picturesIn } from "~/domain/pictures/picture-keys";
import { isUpload } from "~/domain/pictures/reference";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import type { StoredDocument } from "./stored-documents";
import type { Publication } from "./write-revision";

interface Adoption {
  experiment: Experiment;
  variant: string;
  documents: { page: StoredDocument; test: StoredDocument };
  /** What the file says, of the whole site. */
  file: WrittenTree;
}

/** The work that waits in a draft goes on waiting, over what is published now. */
function publication(document: StoredDocument, body: WrittenTree | undefined): Publication {
  const { published, draft } = document;
  const awaitsRemoval = published !== undefined && draft === undefined;
  const kept = awaitsRemoval ? undefined : applyChanges(body, diffTrees(published, draft));
  return { document, body, draft: kept };
}

function refusalsByFile(
  { experiment, variant, file }: Adoption,
  changes: Change[],
): SettingsMistake[] {
  const { name, path } = experiment;
  const [nl, en] = [
    `Zet daar de waarden van variant ${variant} onder pages › ${path}, en geef de test ${name} "status: ended".`,
    `There, put the values of variant ${variant} under pages › ${path}, and give the test ${name} "status: ended".`,
  ];
  const locked = changes
    .map(({ key }): Key => ["pages", path, ...key])
    .filter((key) => isLocked(file, key));
  const place = ["experiments", name, "variants", variant];
  const [picture] = picturesIn(treeAt(file, place)).filter(({ value }) => !isUpload(value));
  const mistakes = locked.map((key) => ({
    key,
    problem: {
      nl: `funnel.yaml bepaalt ${key.at(-1)} van ${path}. ${nl}`,
      en: `funnel.yaml decides the ${key.at(-1)} of ${path}. ${en}`,
    },
  }));
  if (picture) {
    mistakes.push({
      key: [...place, ...picture.key],
      problem: {
        nl: `Deze afbeelding is een bestand naast funnel.yaml. ${nl}`,
        en: `This picture is a file beside funnel.yaml. ${en}`,
      },
    });
  }
  const status = ["experiments", name, "status"];
  if (isLocked(file, status) && experiment.status !== "ended") {
    mistakes.push({
      key: status,
      problem: {
        nl: `funnel.yaml bepaalt of deze test loopt. ${nl}`,
        en: `funnel.yaml decides whether this test runs. ${en}`,
      },
    });
  }
  return mistakes;
}

/** The variants as they were shown, written against the page's new entry. */
function keptVariants(
  names: string[],
  test: WrittenTree,
  before: WrittenTree,
  after: WrittenTree,
): Change[] {
  return names.map((name) => {
    const written = treeAt(test, ["variants", name]);
    const to = applyChanges(variantOf(after, layOver(before, written)), [
      { key: ["weight"], to: written.weight },
    ]);
    return { key: ["variants", name], to };
  });
}

/** The page with a variant as its entry, and the test at its end. Or what the file has against that. */
export function adoptVariant(
  adoption: Adoption,
): { page: Publication; test: Publication } | SettingsMistake[] {
  const { experiment, variant, documents, file } = adoption;
  const { page, test } = documents;
  const testInFile = treeAt(file, ["experiments", experiment.name]);
  const written = mergeLayers(test.published ?? {}, testInFile);
  const before = mergeLayers(page.published ?? {}, treeAt(file, ["pages", experiment.path]));
  const after = layOver(before, treeAt(written, ["variants", variant]));
  const changes = diffTrees(before, after);
  const refusals = refusalsByFile(adoption, changes);
  if (refusals.length > 0) return refusals;

  const names = experiment.variants.map(({ name }) => name);
  // What the dashboard added to a test in the file would outlive it there.
  const isOurs = isSameValue(testInFile, undefined);
  const ending = [
    ...(isOurs
      ? [{ key: ["order"], to: names }, ...keptVariants(names, written, before, after)]
      : []),
    { key: ["status"], to: "ended" },
  ];
  const start = changes.length > 0 ? { path: experiment.path, ...page.published } : page.published;
  return {
    page: publication(page, applyChanges(start, changes)),
    test: publication(test, applyChanges(test.published, ending)),
  };
}
