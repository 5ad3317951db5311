// Lets a picture picker upload in place.
import type { PictureEntry } from "~/domain/pictures/picture";

interface UploadOptions {
  to: string;
  token: string;
  maxBytes: number;
  tooLarge: string;
  busy: string;
  failed: string;
}

type UploadReply = { picture: PictureEntry } | { refusal: string };

async function upload(file: File, options: UploadOptions): Promise<UploadReply> {
  if (file.size > options.maxBytes) return { refusal: options.tooLarge };
  const body = new FormData();
  body.set("token", options.token);
  body.set("file", file);
  try {
    return await (await fetch(options.to, { method: "POST", body })).json();
  } catch {
    return { refusal: options.failed };
  }
}

/** The picker's button for this picture, which is added if it is new. */
function radioFor(picker: Element, picture: PictureEntry): HTMLInputElement | null {
  const known = picker.querySelector<HTMLInputElement>(`[value="${picture.reference}"]`);
  const choice = picker.querySelector("template")?.content.firstElementChild?.cloneNode(true);
  if (known || !(choice instanceof HTMLElement)) return known;
  choice.title = picture.name;
  choice.querySelector("input")?.setAttribute("value", picture.reference);
  choice.querySelector("img")?.setAttribute("src", picture.thumbnail);
  choice.querySelector("[data-name]")?.append(picture.name);
  picker.querySelector("[data-choices]")?.firstElementChild?.after(choice);
  return choice.querySelector("input");
}

async function uploadFrom(input: HTMLInputElement, picker: Element): Promise<void> {
  const file = input.files?.[0];
  const status = picker.querySelector<HTMLElement>("[data-status]");
  if (!file || !status) return;
  const options: UploadOptions = JSON.parse(input.dataset.upload ?? "");
  const say = (text: string, tone = ""): void => {
    status.textContent = text;
    status.dataset.tone = tone;
  };
  say(options.busy);
  const reply = await upload(file, options);
  // Or choosing the same file again would go unnoticed.
  input.value = "";
  if ("refusal" in reply) return say(reply.refusal, "bad");
  say("");
  for (const other of document.querySelectorAll("[data-picker]")) radioFor(other, reply.picture);
  const radio = radioFor(picker, reply.picture);
  radio?.click();
  radio?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** Listens on the document, so that it also serves a picker that is put in later. */
export function uploadPictures(): void {
  document.addEventListener("change", ({ target }) => {
    const isUpload = target instanceof HTMLInputElement && target.dataset.upload;
    const picker = isUpload && target.closest("[data-picker]");
    if (picker) void uploadFrom(target, picker);
  });
}
