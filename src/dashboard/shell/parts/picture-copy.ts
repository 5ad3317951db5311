const nl = {
  none: "Geen afbeelding",
  fromFile: "Bestand uit funnel.yaml",
  missing: "Deze afbeelding is verwijderd",
  upload: "Upload",
  uploadFor: "Upload een afbeelding voor {label}",
  uploading: "Bezig met uploaden…",
  failed:
    "Het uploaden is niet gelukt. Controleer je verbinding, laad deze pagina opnieuw en probeer het nog eens.",
  toLibrary: "Upload of verwijder afbeeldingen",
};

export const pickerCopy: Record<"nl" | "en", typeof nl> = {
  nl,
  en: {
    none: "No picture",
    fromFile: "File from funnel.yaml",
    missing: "This picture has been deleted",
    upload: "Upload",
    uploadFor: "Upload a picture for {label}",
    uploading: "Uploading…",
    failed: "The upload failed. Check your connection, reload this page and try again.",
    toLibrary: "Upload or delete pictures",
  },
};
