import { ImagePlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useEditor } from "~/dashboard/page-editor/editor/context";
import { thumbnailAddress } from "~/domain/pictures/picture";
import { parseReference } from "~/domain/pictures/reference";
import { Control, type ControlProps } from "./control";
import { IconButton } from "./icon-button";
import { PictureDialog } from "./picture-dialog";

/** The file may name a picture by its path, which has no thumbnail. */
export function Thumbnail({ reference }: { reference: string }): ReactNode {
  if (!parseReference(reference)) return <span className="truncate text-xs">{reference}</span>;
  return (
    <img
      src={thumbnailAddress(reference)}
      alt=""
      className="h-11 w-16 shrink-0 rounded-md bg-light object-cover"
    />
  );
}

interface PictureControlProps extends ControlProps {
  value: string | undefined;
  standard?: string;
  onChange(reference: string | undefined): void;
}

export function PictureControl({
  value,
  standard,
  onChange,
  ...control
}: PictureControlProps): ReactNode {
  const { pictures } = useEditor().copy;
  const [isOpen, setOpen] = useState(false);
  const shown = value ?? standard;
  return (
    <Control {...control}>
      {(input) => (
        <div className="flex items-center gap-1">
          <button
            {...input}
            type="button"
            onClick={() => setOpen(true)}
            className={`flex min-h-11 min-w-0 grow items-center gap-3 rounded-[0.625rem] border border-field text-sm enabled:hover:bg-light disabled:cursor-default disabled:border-line ${shown ? "p-1.5" : "border-dashed px-3 text-muted"}`}
          >
            {shown ? (
              <Thumbnail reference={shown} />
            ) : (
              <ImagePlus className="size-4" strokeWidth={1.75} />
            )}
            {!input.disabled && (shown ? pictures.change : pictures.choose)}
          </button>
          {value && !input.disabled && (
            <IconButton Icon={X} label={pictures.remove} onClick={() => onChange(undefined)} />
          )}
          {isOpen && (
            <PictureDialog
              chosen={shown}
              onClose={() => setOpen(false)}
              onPick={(reference) => {
                onChange(reference);
                setOpen(false);
              }}
            />
          )}
        </div>
      )}
    </Control>
  );
}
