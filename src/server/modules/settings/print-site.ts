import { Document, Scalar, visit } from "yaml";
import type { WrittenTree } from "~/domain/content/documents";
import { treeAt } from "~/domain/content/trees";
import { writtenVariantNames } from "~/domain/experiments/entry";

/** A test as one would write it: each variant in its turn, which a `Map` keeps for any name. */
function asWritten({ order, ...test }: WrittenTree): object {
  const names = writtenVariantNames({ order, ...test });
  return {
    ...test,
    variants: new Map(names.map((name) => [name, treeAt(test, ["variants", name])])),
  };
}

/** These values as a settings file that reads back the same. */
export function printSite(values: WrittenTree): string {
  const tests = Object.keys(treeAt(values, ["experiments"])).map((name) => [
    name,
    asWritten(treeAt(values, ["experiments", name])),
  ]);
  const written = {
    ...values,
    experiments: tests.length > 0 ? Object.fromEntries(tests) : undefined,
  };
  const document = new Document(written, { aliasDuplicateObjects: false });
  visit(document, {
    // Spread over lines, a text could look like something that was pasted in by accident.
    Scalar(_, scalar): void {
      if (/[^\S ]/.test(String(scalar.value))) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  return yaml.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
