function fillField(id: string | undefined, value: string): HTMLElement | undefined {
  const field = document.getElementById(id ?? "");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return field;
}

/** Connects the controls that only write into another field: a colour input, and a button with a text. */
export function fillFields(): void {
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLButtonElement>("[data-fill]");
    if (button) fillField(button.dataset.fill, button.value)?.focus();
  });
  for (const swatch of document.querySelectorAll<HTMLInputElement>("[data-color-for]")) {
    const field = document.getElementById(swatch.dataset.colorFor ?? "") as HTMLInputElement;
    swatch.addEventListener("input", () => fillField(field.id, swatch.value));
    field.addEventListener("input", () => {
      const [, digits] =
        /^#?((?:[\da-f]{3}){1,2})$/i.exec(field.value.trim() || field.placeholder) ?? [];
      if (digits) swatch.value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
    });
  }
}
