import type { PageSource } from "~/site/page-source";
import type { LegalBlock, LegalDocumentCopy } from "./legal-document";
import { withoutServerCopy } from "./without-server.copy";

type Rewrite = (blocks: LegalBlock[]) => (LegalBlock | undefined)[];

function withRows(
  block: LegalBlock | undefined,
  change: (rows: string[][]) => string[][],
): LegalBlock | undefined {
  if (typeof block !== "object" || !("table" in block)) return block;
  return { table: { ...block.table, rows: change(block.table.rows) } };
}

/** The privacy policy without what only a server does, and with what the browser does instead. */
export function privacyWithoutServer(
  page: PageSource,
  policy: LegalDocumentCopy,
): LegalDocumentCopy {
  const own = page.copy(withoutServerCopy);
  // By the number of the section.
  const rewrites: Partial<Record<number, Rewrite>> = {
    2: (blocks) => [own.sent, blocks[1], own.answers, blocks[3], own.notCounted, blocks.at(-1)],
    3: ([intro, table]) => [
      intro,
      withRows(table, (rows) => [...rows.slice(0, 3), ...own.purposes]),
      own.trap,
    ],
    5: ([intro, choice, table]) => [
      intro,
      choice,
      withRows(table, (rows) => [
        ...own.storage,
        ...rows.filter(([name]) => !/^(access_|split_tests)/.test(name ?? "")),
      ]),
      own.clearing,
    ],
    6: ([, abroad]) => [{ list: own.recipients }, abroad],
    7: (blocks) => [blocks[0], own.checkout, blocks.at(-1)],
    8: () => [own.retention],
    9: ([, report]) => [own.security, report],
  };
  const sections = policy.sections.map(({ heading, blocks }, index) => ({
    heading,
    blocks: (rewrites[index + 1]?.(blocks) ?? blocks).filter((block) => block !== undefined),
  }));
  return { ...policy, sections };
}
