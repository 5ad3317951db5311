import type { ReactNode } from "react";
import { withValue } from "~/dashboard/page-editor/draft/page-draft";
import { problemsAt, problemsUnder, useEditor } from "~/dashboard/page-editor/editor/context";
import { LockNote, Problems } from "~/dashboard/page-editor/editor/controls/control";
import { PictureControl } from "~/dashboard/page-editor/editor/controls/picture-control";
import { LineControl, SwitchControl } from "~/dashboard/page-editor/editor/controls/plain-controls";
import { TextControl } from "~/dashboard/page-editor/editor/controls/text-control";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";
import type { AdMatch } from "~/domain/site/page";
import { pageLimits } from "~/domain/site/page-entry";
import { fill } from "~/domain/text/copy";
import { AccentHint } from "./headline-control";
import { AddButton, Fold, Group, ItemCard } from "./parts";

const usualTags = ["utm_content", "utm_campaign"] as const;
const otherTags = ["utm_source", "utm_medium", "utm_term"] as const;

interface AdProps {
  ad: AdMatch;
  index: number;
  onChange(ad: AdMatch, topic?: string): void;
}

function AdControls({ ad, index, onChange }: AdProps): ReactNode {
  const { copy, rendering, look } = useEditor();
  const problemsOf = (name: string): string[] =>
    problemsUnder(rendering, "ads", String(index), name);
  const { when = {} } = ad;
  const tagControl = (tag: keyof AdMatch["when"]): ReactNode => (
    <LineControl
      key={tag}
      label={copy.ads.tags[tag]}
      placeholder={tag}
      value={when[tag]}
      onChange={(text, topic) => onChange({ ...ad, when: withValue(when, tag, text) }, topic)}
    />
  );
  function change(name: keyof AdMatch, value: unknown, topic?: string): void {
    onChange(withValue(ad, name, value), topic);
    look({ ad: index });
  }
  return (
    <>
      <div className="grid grid-cols-1 gap-2">
        <p className="text-xs text-muted">{copy.ads.when}</p>
        <div className="grid grid-cols-2 gap-2">{usualTags.map(tagControl)}</div>
        <Problems problems={problemsOf("when")} />
        <Fold summary={copy.ads.moreTags} isOpen={otherTags.some((tag) => when[tag])}>
          {otherTags.map(tagControl)}
        </Fold>
      </div>
      <TextControl
        label={copy.settings.headline}
        value={ad.headline}
        standard=""
        isMultiline
        hint={<AccentHint />}
        problems={problemsOf("headline")}
        onChange={(text, topic) => change("headline", text, topic)}
      />
      <PictureControl
        label={copy.settings.picture}
        value={ad.picture}
        problems={problemsOf("picture")}
        onChange={(reference) => change("picture", reference)}
      />
    </>
  );
}

export function AdsPanel(): ReactNode {
  const { copy, rendering, view, look } = useEditor();
  const { value, standard, lockedBy, onChange } = useSetting("ads");
  const ads = value ?? standard ?? [];
  const store = (list: AdMatch[], topic?: string): void =>
    onChange(list.length > 0 || standard?.length ? list : undefined, topic);
  function rearrange(list: AdMatch[]): void {
    store(list);
    look({ ad: undefined });
  }
  return (
    <Group title={copy.ads.title} hint={copy.ads.hint}>
      <LockNote lockedBy={lockedBy} />
      <Problems problems={problemsAt(rendering, "ads")} />
      {ads.map((ad, index) => {
        const title = fill(copy.ads.name, { n: index + 1 });
        return (
          <ItemCard
            key={title}
            title={title}
            list={ads}
            index={index}
            onChange={lockedBy ? undefined : rearrange}
          >
            <fieldset disabled={lockedBy !== undefined} className="contents">
              <AdControls
                ad={ad}
                index={index}
                onChange={(changed, topic) => store(ads.with(index, changed), topic)}
              />
            </fieldset>
            <SwitchControl
              label={copy.ads.show}
              value={view.ad === index}
              onChange={(isShown) => look({ ad: isShown ? index : undefined })}
            />
          </ItemCard>
        );
      })}
      {!lockedBy && ads.length < pageLimits.ads && (
        <AddButton onClick={() => store([...ads, { when: {} }])}>{copy.ads.add}</AddButton>
      )}
    </Group>
  );
}
