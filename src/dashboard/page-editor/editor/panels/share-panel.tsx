import type { ReactNode } from "react";
import { isOn } from "~/dashboard/page-editor/draft/page-draft";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { PictureControl } from "~/dashboard/page-editor/editor/controls/picture-control";
import { SwitchControl } from "~/dashboard/page-editor/editor/controls/plain-controls";
import { TextControl } from "~/dashboard/page-editor/editor/controls/text-control";
import { filledIn } from "~/dashboard/page-editor/editor/filled-in";
import { SavingLink } from "~/dashboard/page-editor/editor/saving-link";
import { useSetting } from "~/dashboard/page-editor/editor/use-setting";
import { addressOf } from "~/dashboard/shell/address";
import { linkPreviewAddress } from "~/domain/pictures/picture";
import { parseReference } from "~/domain/pictures/reference";
import { Group } from "./parts";

interface LinkCardProps {
  title: string;
  description: string;
  picture?: string;
}

function LinkCard({ title, description, picture }: LinkCardProps): ReactNode {
  const { start, rendering } = useEditor();
  return (
    <figure className="overflow-hidden rounded-xl border bg-light">
      <img
        src={picture && parseReference(picture) ? linkPreviewAddress(picture) : start.share.picture}
        alt=""
        className="aspect-[1.91] w-full object-cover"
      />
      <figcaption className="grid grid-cols-1 gap-0.5 px-3.5 py-3 text-xs text-muted">
        <span className="truncate">{start.share.host}</span>
        <b className="line-clamp-2 text-sm text-strong">{filledIn(title, rendering.outline)}</b>
        <span className="line-clamp-2">{filledIn(description, rendering.outline)}</span>
      </figcaption>
    </figure>
  );
}

export function SharePanel(): ReactNode {
  const { copy, start, rendering } = useEditor();
  const { standard } = rendering.outline;
  const title = useSetting("title");
  const description = useSetting("description");
  const picture = useSetting("sharePicture");
  const indexable = useSetting("indexable");
  const usualTitle = title.standard ?? standard.title;
  const usualDescription = description.standard ?? standard.description;
  return (
    <>
      <Group title={copy.share.card}>
        <LinkCard
          title={title.value ?? usualTitle}
          description={description.value ?? usualDescription}
          picture={picture.value ?? picture.standard}
        />
        <TextControl {...title} standard={usualTitle} />
        <TextControl {...description} standard={usualDescription} />
        <PictureControl {...picture} />
      </Group>
      <Group>
        <SwitchControl
          {...indexable}
          value={isOn(indexable.value ?? indexable.standard)}
          hint={copy.share.indexableHint}
        />
        {!start.variant && (
          <SavingLink
            needsDraft
            href={addressOf("/admin/pages/options", { page: start.path })}
            className="link justify-self-start text-sm"
          >
            {copy.toolbar.address}
          </SavingLink>
        )}
      </Group>
    </>
  );
}
