export { type LocatedPictures, locatePictures } from "./locate-pictures";
