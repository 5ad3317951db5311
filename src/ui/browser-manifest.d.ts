declare module "virtual:browser-manifest" {
  const manifest: import("vite").Manifest | undefined;
  export default manifest;
}
