import type { ComponentProps, ReactNode } from "react";
import { css, cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Icon } from "../internal/Icon";

const alert = cva({
  base: { display: "flex", gap: "3", p: "4", borderWidth: "thin", borderRadius: "md", fontSize: "sm" },
  variants: {
    tone: {
      info: { bg: "info.subtle", color: "info.text", borderColor: "info.default/30" },
      success: { bg: "success.subtle", color: "success.text", borderColor: "success.default/30" },
      warning: { bg: "warning.subtle", color: "warning.text", borderColor: "warning.default/30" },
      danger: { bg: "danger.subtle", color: "danger.text", borderColor: "danger.default/30" },
    },
  },
});

export interface AlertProps extends Omit<ComponentProps<"div">, Withheld | "title">, GovernedProps {
  /**
   * Screen readers announce `warning` and `danger` at once, and the others when idle.
   * @default "info"
   */
  tone?: "info" | "success" | "warning" | "danger";
  /** The message in a few words; the children give the detail. */
  title?: ReactNode;
}

/**
 * A message that stays in the page for as long as it is true.
 *
 * @example
 * <Alert tone="warning" title="Your card is frozen">New payments will be declined.</Alert>
 */
export function Alert({ tone = "info", title, children, ...rest }: AlertProps) {
  const urgent = tone === "warning" || tone === "danger";
  return (
    <div role={urgent ? "alert" : "status"} {...govern(rest, alert.raw({ tone }))}>
      <Icon name={tone} />
      <div className={css({ display: "grid", gap: "1", minWidth: "0" })}>
        {title && <p className={css({ fontWeight: "semibold" })}>{title}</p>}
        {children && <div className={css({ color: "fg.default" })}>{children}</div>}
      </div>
    </div>
  );
}
