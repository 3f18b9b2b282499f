import { ark } from "@ark-ui/react/factory";
import type { ComponentProps } from "react";
import { css } from "../../styled-system/css";
import { Icon } from "./Icon";

const button = css({
  display: "grid",
  placeItems: "center",
  flexShrink: 0,
  boxSize: "8",
  borderRadius: "sm",
  color: "fg.muted",
  cursor: "pointer",
  _hover: { bg: "bg.subtle", color: "fg.default" },
});

interface IconButtonProps extends ComponentProps<"button"> {
  icon: ComponentProps<typeof Icon>["name"];
  label: string;
}

/** The small square button inside other components: close, show password. */
export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <ark.button type="button" {...rest} aria-label={label} className={button}>
      <Icon name={icon} />
    </ark.button>
  );
}
