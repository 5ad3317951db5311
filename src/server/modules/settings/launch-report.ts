import { Document } from "yaml";
import type { Finding, KeyValues } from "~/domain/launch-check/finding";

/** The block is not indented, so that it can be pasted as it is. */
function asYaml(values: KeyValues): string {
  const document = new Document({});
  for (const [key, value] of Object.entries(values)) document.setIn(key.split("."), value);
  return document.toString({ lineWidth: 0 }).trimEnd();
}

function describe({ message, set, switchOff, switchOffPlans }: Finding, label: string): string {
  const parts = [`${label}: ${message}`];
  if (Object.keys(set).length > 0) parts.push(asYaml(set));
  if (switchOff) parts.push("Or switch off what you do not use:", asYaml(switchOff));
  if (switchOffPlans)
    parts.push("Or switch off a plan that you do not sell:", asYaml(switchOffPlans));
  return parts.join("\n\n");
}

export function describeFindings(findings: Finding[], kind: "Blocker" | "Warning"): string[] {
  return findings.map((finding, index) =>
    describe(finding, `${kind} ${index + 1} of ${findings.length}`),
  );
}

export function howToPaste(file: string): string {
  return [
    `Paste a block at the end of ${file}, and replace each "FILL IN …" with your own value.`,
    "A heading such as markets: may be in the file more than once. Where a key already has a value, change it there.",
  ].join("\n");
}
