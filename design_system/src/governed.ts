import type { CSSProperties } from "react";
import { css, cx } from "../styled-system/css";
import type { SystemStyleObject } from "../styled-system/types";
import { layoutProps, type LayoutProps } from "./layout-props";

/** The HTML attributes that no component passes on, because they would restyle it. */
export type Withheld = "className" | "style" | "color" | "width";

/** What every component takes: layout props to place it, and two escapes that show in review. */
export interface GovernedProps extends LayoutProps {
  /** A last resort: restyles the component, and may break with any release. */
  UNSAFE_className?: string;
  /** A last resort: restyles the component, and may break with any release. */
  UNSAFE_style?: CSSProperties;
}

type Governed<Props> = Omit<Props, keyof GovernedProps> & { className: string; style: CSSProperties | undefined };

const layoutNames: ReadonlySet<string> = new Set(layoutProps);

/** Replaces the governed props with a `className` and a `style`, on top of the component's own styles. */
export function govern<Props extends GovernedProps>(props: Props, own?: SystemStyleObject): Governed<Props> {
  const { UNSAFE_className, UNSAFE_style, ...others } = props;
  const entries = Object.entries(others);
  const layout = Object.fromEntries(entries.filter(([name]) => layoutNames.has(name)));
  const attributes = Object.fromEntries(entries.filter(([name]) => !layoutNames.has(name)));
  return { ...attributes, className: cx(css(own, layout), UNSAFE_className), style: UNSAFE_style } as Governed<Props>;
}
