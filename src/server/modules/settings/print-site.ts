import { Document, Scalar, visit } from "yaml";
import type { WrittenTree } from "~/domain/content/documents";

/** These values as a settings file that reads back the same. */
export function printSite(values: WrittenTree): string {
  const document = new Document(values, { aliasDuplicateObjects: false });
  visit(document, {
    // Spread over lines, a text could look like something that was pasted in by accident.
    Scalar(_, scalar): void {
      if (/[^\S ]/.test(String(scalar.value))) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  return yaml.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
