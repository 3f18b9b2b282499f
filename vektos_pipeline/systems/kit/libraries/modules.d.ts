declare module "vektos:adapter" {
  import type { ComponentType } from "react";
  export const Provider: ComponentType<import("./adapter.ts").Children & { value: unknown; isModule: boolean }>;
  export const useDesign: () => import("./adapter.ts").Design;
  const Themed: ComponentType<import("./adapter.ts").Children>;
  export default Themed;
}

declare module "vektos:theme" {
  const main: unknown;
  export default main;
}
