import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Empty, Panel, Title } from "~/dashboard/shell/parts/panel";
import { libraryPath } from "~/dashboard/shell/parts/picture-picker";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { type PictureEntry, pictureView } from "~/domain/pictures/picture";
import { maxPictureBytes, pictureRefusals } from "~/domain/pictures/refusals";
import { fill } from "~/domain/text/copy";
import { Picture } from "~/ui/picture";
import { picturesCopy } from "./copy";

export const deletePath = "/admin/pictures/delete";

function UploadForm(): ReactNode {
  const text = useCopy(picturesCopy);
  const { language } = useDashboard();
  return (
    <PostForm
      action={libraryPath}
      encType="multipart/form-data"
      className="flex flex-col gap-3 sm:flex-row"
    >
      <input
        type="file"
        name="file"
        accept="image/*"
        required
        aria-label={text.file}
        data-max-bytes={maxPictureBytes}
        data-too-large={pictureRefusals[language].tooLarge}
        className="input cursor-pointer p-0 pr-3 text-sm file:mr-3 file:h-11 file:cursor-pointer file:border-r file:border-field file:bg-light file:px-4 file:font-semibold"
      />
      <button type="submit" className="button button-primary sm:px-8">
        {text.upload}
      </button>
    </PostForm>
  );
}

function Tile({ picture, isUsed }: { picture: PictureEntry; isUsed: boolean }): ReactNode {
  const text = useCopy(picturesCopy);
  const { reference, name, width, height } = picture;
  return (
    <li className="overflow-hidden rounded-xl border">
      {/* A middle grey, on which both a white and a black logo show. */}
      <div className="bg-[repeating-conic-gradient(#a3abba_0_25%,#b0b7c4_0_50%)] bg-size-[1rem_1rem]">
        <Picture
          picture={pictureView(reference)}
          alt=""
          sizes="16rem"
          loading="lazy"
          className="aspect-[4/3] w-full object-contain p-2"
        />
      </div>
      <div className="p-3 pb-1.5">
        <p title={name} className="truncate text-sm font-semibold">
          {name}
        </p>
        <div className="flex min-h-9 flex-wrap items-center justify-between gap-x-2 text-xs text-muted">
          <p>{`${width} × ${height}`}</p>
          {isUsed ? (
            <Badge tone="plain">{text.inUse}</Badge>
          ) : (
            <PostForm action={deletePath} values={{ reference }}>
              <button
                type="submit"
                aria-label={fill(text.removeNamed, { name })}
                className="flex min-h-9 items-center gap-1 hover:text-danger"
              >
                <Trash2 className="size-3.5" />
                {text.remove}
              </button>
            </PostForm>
          )}
        </div>
      </div>
    </li>
  );
}

interface LibraryProps {
  pictures: PictureEntry[];
  used: ReadonlySet<string>;
  /** The screen whose picker led here. */
  back?: string;
  refusal?: string;
}

export function LibraryView({ pictures, used, back, refusal }: LibraryProps): ReactNode {
  const text = useCopy(picturesCopy);
  return (
    <>
      <Title text={text.intro} back={back ? { href: back, label: text.back } : undefined}>
        {text.title}
      </Title>
      {refusal && (
        <Note tone="bad" role="alert">
          {refusal}
        </Note>
      )}
      <Panel heading={text.uploadHeading} text={text.uploadText}>
        <UploadForm />
      </Panel>
      <Panel heading={text.libraryHeading} text={used.size > 0 && text.inUseText}>
        {pictures.length === 0 ? (
          <Empty>{text.empty}</Empty>
        ) : (
          <ul className="grid grid-cols-2 gap-3 md:grid-cols-3 md:gap-4 lg:grid-cols-4">
            {pictures.map((picture) => (
              <Tile
                key={picture.reference}
                picture={picture}
                isUsed={used.has(picture.reference)}
              />
            ))}
          </ul>
        )}
      </Panel>
    </>
  );
}
