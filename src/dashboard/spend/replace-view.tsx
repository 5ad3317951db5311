import type { ReactNode } from "react";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy } from "~/dashboard/shell/context";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import type { FormValues } from "~/dashboard/shell/request";
import type { SpendLine } from "~/domain/reports/spend";
import type { SpendPreview } from "~/server/modules/spend";
import { spendPath } from "./addresses";
import { spendCopy } from "./copy";
import { LinesTable, Replaced } from "./parts";

interface ReplaceProps extends Pick<SpendPreview, "replaced"> {
  typed: FormValues;
  line: SpendLine;
}

export function ReplaceView({ typed, line, replaced }: ReplaceProps): ReactNode {
  const text = useCopy(spendCopy);
  return (
    <>
      <Title back={{ href: spendPath, label: text.title }} text={text.nothingSaved}>
        {text.replaceTitle}
      </Title>
      <Panel heading={text.typed}>
        <LinesTable lines={[line]} most={1} namesAds />
      </Panel>
      <Replaced replaced={replaced} />
      <PostForm
        action={spendPath}
        values={{ ...typed, replaced: String(replaced.cents) }}
        className="flex flex-wrap gap-2"
      >
        <button type="submit" className="button button-primary">
          {replaced.cents > 0 ? text.replace : text.save}
        </button>
        <a href={addressOf(spendPath, typed)} className="button button-outline">
          {text.change}
        </a>
      </PostForm>
    </>
  );
}
