// The modules that the bundler makes up for each run, and what index.html loads beside them.

declare module "vektos:styles";

declare module "vektos:wrappers" {
  const wrappers: { Wrapper: import("react").ElementType; themed: boolean }[];
  export default wrappers;
}

declare module "vektos:page" {
  const Page: (props: object) => import("react").ReactNode;
  export default Page;
}

declare const axe: typeof import("axe-core");
