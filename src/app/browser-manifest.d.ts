declare module "virtual:browser-manifest" {
  const manifest: import("vite").Manifest;
  export default manifest;
}
