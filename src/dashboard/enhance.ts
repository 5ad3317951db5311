/** The dashboard's only script. It travels as text, so it may use nothing from outside itself. */
function enhance(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-copied]")) {
    button.hidden = false;
    button.addEventListener("click", async () => {
      const field = button.parentElement?.querySelector("textarea");
      field?.select();
      // There is no clipboard API over plain HTTP.
      if (navigator.clipboard) await navigator.clipboard.writeText(field?.value ?? "");
      else document.execCommand("copy");
      button.textContent = button.dataset.copied ?? "";
    });
  }
  // Keeps empty filters out of the address.
  addEventListener(
    "formdata",
    (event) => {
      const { formData, target } = event as FormDataEvent;
      if ((target as HTMLFormElement).method !== "get") return;
      for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
    },
    true,
  );
}

export const enhancement: string = `(${enhance})()`;
