import { LoaderCircle, Upload } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { SavingLink } from "~/dashboard/page-editor/editor/saving-link";
import { Note } from "~/dashboard/shell/parts/note";
import type { PictureEntry } from "~/domain/pictures/picture";
import { maxPictureBytes, pictureRefusals } from "~/domain/pictures/refusals";
import { Modal } from "./modal";

interface PictureDialogProps {
  chosen?: string;
  onPick(reference: string): void;
  onClose(): void;
}

export function PictureDialog({ chosen, onPick, onClose }: PictureDialogProps): ReactNode {
  const { copy, server, start } = useEditor();
  const [pictures, setPictures] = useState<PictureEntry[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    server.listPictures().then((reply) => {
      if (typeof reply === "string") setProblem(copy.pictures.failed);
      else setPictures(reply.pictures);
    });
  }, [server, copy]);

  // An upload takes a while. The page may change meanwhile, or the dialog be closed.
  const pickUpload = useRef<typeof onPick>(undefined);
  useEffect(() => {
    pickUpload.current = onPick;
    return () => {
      pickUpload.current = undefined;
    };
  });

  async function upload(file: File): Promise<void> {
    if (file.size > maxPictureBytes) return setProblem(pictureRefusals[start.language].tooLarge);
    setProblem(undefined);
    setBusy(true);
    const reply = await server.upload(file);
    setBusy(false);
    if (typeof reply === "string") setProblem(copy.pictures.failed);
    else if ("refusal" in reply) setProblem(reply.refusal);
    else pickUpload.current?.(reply.picture.reference);
  }

  return (
    <Modal title={copy.pictures.title} onClose={onClose}>
      <label className="relative grid justify-items-center gap-1 rounded-xl border border-dashed border-field bg-light px-4 py-7 text-center text-sm hover:bg-light-shade has-focus-visible:outline-2">
        {isBusy ? (
          <LoaderCircle className="mb-1 size-6 animate-spin" />
        ) : (
          <Upload className="mb-1 size-6" strokeWidth={1.5} />
        )}
        <b aria-live="polite">{isBusy ? copy.pictures.uploading : copy.pictures.upload}</b>
        <span className="text-xs text-muted">{copy.pictures.drop}</span>
        <input
          type="file"
          accept="image/*"
          disabled={isBusy}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) upload(file);
            // Otherwise the same file could not be tried again.
            target.value = "";
          }}
        />
      </label>
      {problem && (
        <Note tone="bad" role="alert">
          {problem}
        </Note>
      )}
      <div className="grid grid-cols-2 gap-3 empty:hidden sm:grid-cols-4">
        {pictures.map(({ reference, name, thumbnail }) => (
          <button
            key={reference}
            type="button"
            aria-pressed={reference === chosen}
            onClick={() => onPick(reference)}
            className="grid grid-cols-1 gap-1.5 rounded-xl border p-1.5 text-xs hover:border-field aria-pressed:border-dark aria-pressed:ring-1"
          >
            <img
              src={thumbnail}
              alt=""
              loading="lazy"
              className="aspect-4/3 w-full rounded-lg bg-light object-cover"
            />
            <span className="truncate">{name}</span>
          </button>
        ))}
      </div>
      <SavingLink href="/admin/pictures" className="link justify-self-start text-sm text-muted">
        {copy.pictures.library}
      </SavingLink>
    </Modal>
  );
}
