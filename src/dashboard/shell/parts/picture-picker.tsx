import { ImageOff, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { type PictureEntry, thumbnailAddress } from "~/domain/pictures/picture";
import { parseReference } from "~/domain/pictures/reference";
import { maxPictureBytes, pictureRefusals } from "~/domain/pictures/refusals";
import { fill } from "~/domain/text/copy";
import { pickerCopy } from "./picture-copy";

export const libraryPath = "/admin/pictures";
export const uploadPath = "/admin/pictures/upload";

interface PicturePickerProps {
  /** The field that holds the chosen reference, or nothing for no picture. */
  name: string;
  label: string;
  hint?: ReactNode;
  value: string | undefined;
  pictures: readonly PictureEntry[];
  /** What the picture will stand on. */
  backdrop?: "dark" | "light";
  disabled?: boolean;
  error?: string;
}

interface ChoiceProps {
  name: string;
  value: string;
  label: string;
  thumbnail?: string;
  isChosen?: boolean;
}

function Choice({ name, value, label, thumbnail, isChosen }: ChoiceProps): ReactNode {
  return (
    <label
      title={label}
      className="w-29 shrink-0 cursor-pointer rounded-lg p-1.5 hover:bg-light has-checked:bg-light-shade has-disabled:cursor-default"
    >
      <span
        className={`grid h-16 place-items-center overflow-hidden rounded-md border ${thumbnail ? "bg-(--backdrop)" : "border-dashed bg-surface"}`}
      >
        {thumbnail ? (
          <img src={thumbnail} alt="" loading="lazy" className="h-16 w-full object-contain p-1.5" />
        ) : (
          <ImageOff className="size-5 text-muted" />
        )}
      </span>
      <span className="mt-1.5 flex items-center gap-1.5 text-xs">
        <input
          type="radio"
          name={name}
          value={value}
          defaultChecked={isChosen}
          className="size-3.5 shrink-0 accent-dark"
        />
        <span data-name className="truncate">
          {label}
        </span>
      </span>
    </label>
  );
}

/** Radio buttons in an ordinary form. `upload-picture.browser.ts` adds uploading in place. */
export function PicturePicker(props: PicturePickerProps): ReactNode {
  const { name, label, hint, value, pictures, backdrop = "dark", disabled, error } = props;
  const text = useCopy(pickerCopy);
  const { language, formToken, address } = useDashboard();
  const chosen = pictures.find(({ reference }) => reference === value);
  const others = disabled ? [] : pictures.filter((picture) => picture !== chosen);
  const picture = parseReference(value ?? "");
  const isFile = picture?.origin !== "upload";
  const choiceOf = ({ reference, name: fileName, thumbnail }: PictureEntry): ReactNode => (
    <Choice
      key={reference}
      {...{ name, thumbnail }}
      value={reference}
      label={fileName}
      isChosen={reference === value}
    />
  );
  return (
    <fieldset
      id={name}
      disabled={disabled}
      data-picker
      className={`min-w-0 ${backdrop === "dark" ? "[--backdrop:var(--color-dark)]" : "[--backdrop:var(--color-light)]"}`}
    >
      <legend className="text-sm font-semibold">{label}</legend>
      {hint && <p className="mt-0.5 text-xs text-muted">{hint}</p>}
      <div
        data-choices
        className="mt-1.5 flex overflow-x-auto rounded-[0.625rem] border border-field p-1"
      >
        {!(disabled && value) && (
          <Choice name={name} value="" label={text.none} isChosen={!value} />
        )}
        {chosen && choiceOf(chosen)}
        {value && !chosen && (
          <Choice
            {...{ name, value }}
            label={isFile ? text.fromFile : text.missing}
            thumbnail={isFile && picture?.size ? thumbnailAddress(value) : undefined}
            isChosen
          />
        )}
        {others.map(choiceOf)}
      </div>
      {!disabled && (
        <div className="mt-2 flex flex-wrap items-center gap-x-4 text-sm">
          <label className="needs-scripts button button-outline relative cursor-pointer has-focus-visible:outline-2">
            <Upload className="size-4" />
            {text.upload}
            <input
              type="file"
              accept="image/*"
              aria-label={fill(text.uploadFor, { label })}
              className="sr-only"
              data-upload={JSON.stringify({
                to: uploadPath,
                token: formToken,
                maxBytes: maxPictureBytes,
                tooLarge: pictureRefusals[language].tooLarge,
                busy: text.uploading,
                failed: text.failed,
              })}
            />
          </label>
          <a
            href={`${libraryPath}?${new URLSearchParams({ back: address })}`}
            className="link py-2 text-muted"
          >
            {text.toLibrary}
          </a>
          <template>
            <Choice name={name} value="" label="" thumbnail="data:," />
          </template>
        </div>
      )}
      <p
        role="status"
        data-status
        data-tone={error && "bad"}
        className="text-sm text-muted not-empty:mt-2 data-[tone=bad]:text-danger"
      >
        {error}
      </p>
    </fieldset>
  );
}
