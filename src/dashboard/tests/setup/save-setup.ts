import { formatsOf } from "~/dashboard/shell/formats";
import { testLinks, testPaths } from "~/dashboard/shell/test-links";
import type { WrittenTest } from "~/dashboard/shell/written-test";
import type { TestRequest } from "~/dashboard/tests/test-route";
import type { Change } from "~/domain/content/documents";
import { valueAt } from "~/domain/content/trees";
import { experimentLimits } from "~/domain/experiments/entry";
import { goals } from "~/domain/experiments/experiment";
import { fill } from "~/domain/text/copy";
import { setupCopy } from "./copy";
import { showSetup } from "./show-setup";

type Edit = Pick<Change, "key" | "to">;

const { leastWeight, mostWeight, fewestVariants, mostVariants } = experimentLimits;

/** Undefined for a field that was left as it was shown, so that a colleague's change to it stays. */
function retyped({ fields }: TestRequest, name: string): string | undefined {
  return fields[name] === fields[`shown.${name}`] ? undefined : fields[name];
}

/** The weights and the goal that were changed, or what is wrong with them. */
function readSplit(request: TestRequest, test: WrittenTest): Edit[] | string {
  const goal = goals.find((each) => each === retyped(request, "goal"));
  const edits: Edit[] = goal ? [{ key: ["goal"], to: goal }] : [];
  for (const variant of test.variants) {
    const typed = retyped(request, `weight.${variant}`);
    if (typed === undefined) continue;
    const weight = Number(typed.replace(",", ".").replace("%", ""));
    if (!(weight >= leastWeight && weight <= mostWeight)) {
      const { number } = formatsOf(request.language);
      const [least, most] = [number(leastWeight), number(mostWeight)];
      return fill(setupCopy[request.language].weightInvalid, { variant, least, most });
    }
    edits.push({ key: ["variants", variant, "weight"], to: weight === 1 ? undefined : weight });
  }
  return edits;
}

/** A new variant gets the control's weight, and so as many visitors. */
function added({ variants, entry }: WrittenTest): Edit[] | undefined {
  const name = [..."abcdefg"].find((letter) => !variants.includes(letter));
  if (!name || variants.length >= mostVariants) return undefined;
  const weight = valueAt(entry, ["variants", variants[0] ?? "", "weight"]);
  return [
    { key: ["order"], to: [...variants, name] },
    { key: ["variants", name, "weight"], to: weight },
  ];
}

function removed({ variants }: WrittenTest, name: string): Edit[] | undefined {
  if (!variants.includes(name)) return [];
  if (name === variants[0] || variants.length <= fewestVariants) return undefined;
  return [
    { key: ["order"], to: variants.filter((each) => each !== name) },
    { key: ["variants", name] },
  ];
}

/** Every button of the screen saves the split too, so that no typed weight is lost. */
export async function saveSetup(request: TestRequest, test: WrittenTest): Promise<Response> {
  const { fields, services, language } = request;
  const split = readSplit(request, test);
  if (typeof split === "string") return showSetup(request, test, split);
  const listed = fields.add ? added(test) : removed(test, fields.remove ?? "");
  if (!listed) return showSetup(request, test, setupCopy[language].limits);

  const { id, draft } = test.document;
  const edits = [
    ...split.filter(({ key }) => !fields.remove || key[1] !== fields.remove),
    ...listed,
  ];
  const changes = edits.map((edit) => ({ ...edit, from: valueAt(draft, edit.key) }));
  const { conflicts, document } = await services.content.save(id, changes);
  if (conflicts.length > 0) return showSetup(request, test, setupCopy[language].clash);

  if (fields.review && document.changes.length > 0) {
    return request.c.redirect(testLinks.review(test.name), 303);
  }
  const notice = fields.add ? "testVariantAdded" : fields.remove && "testVariantRemoved";
  return request.done(testLinks.setup(test.name), notice || "testSaved");
}

export async function removeTest(request: TestRequest, test: WrittenTest): Promise<Response> {
  const { id, version } = test.document;
  const isRemoved =
    test.state === "draft" &&
    String(version) === request.fields.version &&
    (await request.services.content.discard(id, version));
  return isRemoved
    ? request.done(testPaths.list, "testRemoved")
    : showSetup(request, test, setupCopy[request.language].clash);
}
