declare module "virtual:site" {
  export const site: import("../definition/site.ts").Site;
}

declare module "virtual:island-urls" {
  export const islandUrls: Record<string, string>;
}

declare module "*?late" {
  const url: string;
  export default url;
}
