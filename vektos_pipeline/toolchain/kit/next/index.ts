export type Metadata = Record<string, unknown>;
export type Viewport = Record<string, unknown>;
export type Route = string;
export type NextPage<Props = object> = (props: Props) => import("react").ReactNode;
