declare module "virtual:site" {
  export const site: import("../definition/site.ts").Site;
}

declare module "virtual:site.css";

declare module "virtual:site-assets" {
  export const assets: import("./bundle.ts").BundleAssets;
}

declare module "*?late" {
  const url: string;
  export default url;
}
