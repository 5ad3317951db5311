export { demoEnvironment, demoSettings, prepareDemo } from "./prepare-demo";
