export { locatePictures } from "./locate-pictures";
