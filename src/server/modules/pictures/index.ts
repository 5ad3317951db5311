export { type AddedPicture, addPicture } from "./add-picture";
export { deletePicture, usedPictures } from "./delete-picture";
export { listPictures, missingPictures } from "./library";
export { type LocatedPictures, locatePictures } from "./locate-pictures";
export { pictureRoutes } from "./picture-routes";
export { readImageFile } from "./read-image-file";
export { mediaAddress, readMedia } from "./read-media";
