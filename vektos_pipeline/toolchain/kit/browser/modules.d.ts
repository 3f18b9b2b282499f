// The modules that the bundler makes up for each run, and what `node/preamble.ts` defines beside them.

declare module "vektos:styles";

declare module "vektos:wrappers" {
  const wrappers: { Wrapper: import("react").ElementType; themed: boolean }[];
  export default wrappers;
}

declare module "vektos:page" {
  const Page: (props: object) => import("react").ReactNode;
  export default Page;
}

declare function loadAxe(): void;
declare const axe: typeof import("axe-core");
