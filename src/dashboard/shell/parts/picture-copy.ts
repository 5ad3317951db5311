const nl = {
  none: "Geen",
  fromFile: "Uit funnel.yaml",
  missing: "Verwijderd",
  upload: "Upload",
  uploadFor: "Upload een afbeelding voor {label}",
  uploading: "Bezig met uploaden…",
  failed:
    "Het uploaden is niet gelukt. Controleer je verbinding, laad deze pagina opnieuw en probeer het nog eens.",
  toLibrary: "Naar de bibliotheek",
};

export const pickerCopy: Record<"nl" | "en", typeof nl> = {
  nl,
  en: {
    none: "None",
    fromFile: "From funnel.yaml",
    missing: "Deleted",
    upload: "Upload",
    uploadFor: "Upload a picture for {label}",
    uploading: "Uploading…",
    failed: "The upload failed. Check your connection, reload this page and try again.",
    toLibrary: "Open the library",
  },
};
