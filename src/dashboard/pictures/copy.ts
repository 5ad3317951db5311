const nl = {
  title: "Afbeeldingen",
  intro:
    "Je logo’s en foto’s. Je kiest ze in de editor van een pagina, of in de instellingen onder Merk.",
  back: "Terug",
  uploadHeading: "Afbeelding toevoegen",
  uploadText:
    "JPEG, PNG, WebP, AVIF, GIF of SVG, tot 20 MB. De afbeelding wordt rechtgezet, ontdaan van locatie en andere metadata, en licht genoeg gemaakt voor een telefoon.",
  file: "Bestand",
  upload: "Upload",
  libraryHeading: "Bibliotheek",
  empty:
    "Hier staat nog niets. Begin met je logo: een SVG, of een PNG met een doorzichtige achtergrond.",
  inUse: "In gebruik",
  inUseText:
    "Een afbeelding die in een concept of in een eerdere versie staat, blijft bewaard. Zo kun je elke versie terugzetten.",
  remove: "Verwijder",
  removeNamed: "Verwijder {name}",
  stillUsed:
    "Deze afbeelding staat intussen in een concept of een versie, en is daarom niet verwijderd.",
  notices: {
    pictureAdded: "De afbeelding staat in je bibliotheek.",
    pictureDeleted: "De afbeelding is verwijderd.",
  },
};

export const picturesCopy: Record<"nl" | "en", typeof nl> = {
  nl,
  en: {
    title: "Pictures",
    intro:
      "Your logos and photos. You pick them in a page’s editor, or in the settings under Brand.",
    back: "Back",
    uploadHeading: "Add a picture",
    uploadText:
      "JPEG, PNG, WebP, AVIF, GIF or SVG, up to 20 MB. We turn it upright, remove its location and other metadata, and make it light enough for a phone.",
    file: "File",
    upload: "Upload",
    libraryHeading: "Library",
    empty:
      "Nothing here yet. Start with your logo: an SVG, or a PNG with a transparent background.",
    inUse: "In use",
    inUseText:
      "A picture that is in a draft or an earlier version is kept, so that any version can be restored.",
    remove: "Delete",
    removeNamed: "Delete {name}",
    stillUsed: "This picture is now in a draft or a version, so it has not been deleted.",
    notices: {
      pictureAdded: "The picture is in your library.",
      pictureDeleted: "The picture has been deleted.",
    },
  },
};
