import { consentAnchor } from "~/domain/visits/consent";

export interface ToastCopy {
  title: string;
  description?: string;
}

export interface Toast extends ToastCopy {
  tone: "success" | "error";
}

const delayMs = 100;
const durationMs = 3000;
const shortScreenPx = 600;

let region: HTMLElement | null | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows one toast at a time: a new one replaces the last. */
export function showToast(tone: Toast["tone"], { title, description = "" }: ToastCopy): void {
  region ??= document.getElementById("toasts");
  const pattern = document.querySelector<HTMLTemplateElement>(`#toast-${tone}`);
  if (!region || !pattern) return;
  const toast = document.importNode(pattern.content, true);
  toast.querySelectorAll("p").forEach((line, index) => {
    line.textContent = index === 0 ? title : description;
  });

  clearTimeout(timer);
  // Emptying the live region first makes a screen reader repeat an identical message.
  empty();
  timer = setTimeout(() => {
    // A modal dialog covers and silences everything outside itself.
    if (region) document.querySelector("dialog[open]")?.append(region);
    region?.append(toast);
    if (region) keepClear(region);
    timer = setTimeout(empty, durationMs);
  }, delayMs);
}

/** A toast sits at the bottom, unless it would cover a control there or a short screen has no room. */
function keepClear(region: HTMLElement): void {
  Object.assign(region.style, { top: "", bottom: "" });
  const place = region.getBoundingClientRect();
  const covers = Array.from(document.querySelectorAll(".button, .input")).some((control) => {
    const { top, bottom } = control.getBoundingClientRect();
    return bottom > place.top && top < place.bottom;
  });
  if (covers || innerHeight < shortScreenPx)
    Object.assign(region.style, { top: `${bannerHeight() + 8}px`, bottom: "auto" });
}

/** How much of the top of the screen the consent banner takes, whose buttons must stay in sight. */
function bannerHeight(): number {
  const box = document.getElementById(consentAnchor)?.getBoundingClientRect();
  return box && box.top < box.height ? Math.max(0, box.bottom) : 0;
}

function empty(): void {
  if (!region) return;
  region.textContent = "";
  if (region.parentNode !== document.body) document.body.append(region);
}
