"use client";

import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactNode } from "react";
import { css, cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Icon } from "../internal/Icon";
import { IconButton } from "../internal/IconButton";
import { Layer } from "../internal/Layer";

const region = css({ position: "fixed", insetX: "4", bottom: "4", zIndex: "toast", display: "flex", justifyContent: "flex-end", pointerEvents: "none" });

const toast = cva({
  base: {
    display: "flex",
    alignItems: "center",
    gap: "3",
    width: "sm",
    maxWidth: "full",
    py: "3",
    pl: "4",
    pr: "2",
    bg: "bg.surface",
    borderWidth: "thin",
    borderColor: "border.default",
    borderRadius: "md",
    boxShadow: "md",
    fontSize: "sm",
    pointerEvents: "auto",
    _motionSafe: { animationName: "rise", animationDuration: "normal" },
  },
  variants: {
    tone: {
      success: { color: "success.text" },
      info: { color: "info.text" },
      warning: { color: "warning.text" },
      danger: { color: "danger.text" },
    },
  },
});

export interface ToastProps extends Omit<ComponentProps<"div">, Withheld | "title" | "children">, GovernedProps {
  /** Whether it is shown. Keep the Toast mounted and change this, so that screen readers announce it. */
  open: boolean;
  /** Called with `false` when it is dismissed or its time is up. */
  onOpenChange: (open: boolean) => void;
  /** What happened, in a few words. */
  title: ReactNode;
  /** A second line. */
  description?: ReactNode;
  /** @default "success" */
  tone?: "success" | "info" | "warning" | "danger";
  /**
   * Milliseconds until it closes, or `Infinity`. Hover and focus hold it open.
   * @default 6000
   */
  duration?: number;
}

/**
 * A brief confirmation in the corner of the screen, which does not take focus.
 *
 * @example
 * <Toast open onOpenChange={console.log} title="Limit saved" />
 */
export function Toast({ open, ...notice }: ToastProps) {
  return (
    <Layer>
      <div role="status" aria-live="polite" className={region}>
        {open && <Notice {...notice} />}
      </div>
    </Layer>
  );
}

function Notice({ onOpenChange, title, description, tone = "success", duration = 6000, ...rest }: Omit<ToastProps, "open">) {
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const expire = useEffectEvent(() => onOpenChange(false));
  const held = hovered || focused || !Number.isFinite(duration);

  useEffect(() => {
    if (held) return;
    const timer = setTimeout(expire, duration);
    return () => clearTimeout(timer);
  }, [held, duration]);

  return (
    <div onPointerEnter={() => setHovered(true)} onPointerLeave={() => setHovered(false)} {...govern(rest, toast.raw({ tone }))}>
      <Icon name={tone} />
      <div className={css({ flexGrow: 1, minWidth: "0" })}>
        <p className={css({ color: "fg.default", fontWeight: "semibold" })}>{title}</p>
        {description && <p className={css({ color: "fg.muted" })}>{description}</p>}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={() => onOpenChange(false)} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)} />
    </div>
  );
}
