"use client";

import { Tooltip as Ark } from "@ark-ui/react/tooltip";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { css } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Layer } from "../internal/Layer";

const tooltip = css.raw({
  zIndex: "tooltip",
  maxWidth: "64",
  px: "3",
  py: "2",
  bg: "bg.inverse",
  color: "fg.inverse",
  borderRadius: "sm",
  boxShadow: "md",
  fontSize: "xs",
  fontWeight: "medium",
});

export interface TooltipProps extends Omit<ComponentProps<"div">, Withheld | "content" | "children">, GovernedProps {
  /** The hint, in a short sentence. */
  content: ReactNode;
  /** The one focusable element that it describes. */
  children: ReactElement;
  /** @default "top" */
  placement?: "top" | "right" | "bottom" | "left";
}

/**
 * A hint that shows on hover and on keyboard focus.
 *
 * @example
 * <Tooltip content="Downloads a CSV file">
 *   <Button variant="secondary">Export</Button>
 * </Tooltip>
 */
export function Tooltip({ content, children, placement = "top", ...rest }: TooltipProps) {
  const { id, ...bubble } = govern(rest, tooltip);
  return (
    <Ark.Root ids={{ content: id }} positioning={{ placement }} openDelay={300} interactive lazyMount unmountOnExit>
      <Ark.Trigger asChild>{children}</Ark.Trigger>
      <Layer>
        <Ark.Positioner>
          <Ark.Content {...bubble}>{content}</Ark.Content>
        </Ark.Positioner>
      </Layer>
    </Ark.Root>
  );
}
