"use client";

import { Dialog as Ark } from "@ark-ui/react/dialog";
import type { ComponentProps, ReactNode } from "react";
import { css, sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { IconButton } from "../internal/IconButton";
import { Layer } from "../internal/Layer";

const dialog = sva({
  slots: ["backdrop", "positioner", "content", "title", "actions", "close"],
  base: {
    backdrop: { position: "fixed", inset: "0", zIndex: "dialog", bg: { base: "bg.inverse/50", _dark: "bg.canvas/80" } },
    positioner: { position: "fixed", inset: "0", zIndex: "dialog", display: "flex", p: "4", overflowY: "auto" },
    content: {
      position: "relative",
      display: "flex",
      flexDirection: "column",
      gap: "5",
      width: "full",
      maxWidth: "md",
      m: "auto",
      p: "6",
      bg: "bg.surface",
      borderWidth: "thin",
      borderColor: "border.default",
      borderRadius: "lg",
      boxShadow: "md",
      _motionSafe: { animationName: "rise", animationDuration: "normal" },
    },
    title: { pr: "8", fontSize: "lg", fontWeight: "semibold", lineHeight: "tight" },
    actions: { display: "flex", flexDirection: { base: "column", sm: "row" }, flexWrap: "wrap", justifyContent: "flex-end", gap: "3" },
    close: { position: "absolute", top: "4", right: "4" },
  },
});

export interface DialogProps extends Omit<ComponentProps<"div">, Withheld | "title" | "role">, GovernedProps {
  /** Whether it is shown. */
  open: boolean;
  /** Called with `false` on Escape, the close button or a click outside. */
  onOpenChange: (open: boolean) => void;
  /** Its heading and accessible name. */
  title: ReactNode;
  /** A sentence below the title, read out on opening. */
  description?: ReactNode;
  /** The buttons at its foot, the safe one first. */
  actions?: ReactNode;
  /**
   * `alertdialog` for a destructive confirmation: a click outside does not close it.
   * @default "dialog"
   */
  role?: "dialog" | "alertdialog";
}

/**
 * A modal window. It holds focus while open and gives it back on closing.
 *
 * @example
 * <Dialog open onOpenChange={console.log} title="Cancel this card?" actions={<Button variant="danger">Cancel card</Button>}>
 *   <Text>It stops working at once.</Text>
 * </Dialog>
 */
export function Dialog({ open, onOpenChange, title, description, actions, role = "dialog", children, ...rest }: DialogProps) {
  const classes = dialog();
  const { id, ...content } = govern(rest, dialog.raw().content);
  return (
    <Ark.Root ids={{ content: id }} open={open} onOpenChange={(change) => onOpenChange(change.open)} role={role} lazyMount unmountOnExit>
      <Layer>
        <Ark.Backdrop className={classes.backdrop} />
        <Ark.Positioner className={classes.positioner}>
          <Ark.Content {...content}>
            <div className={css({ display: "grid", gap: "2" })}>
              <Ark.Title className={classes.title}>{title}</Ark.Title>
              {description && <Ark.Description className={css({ color: "fg.muted" })}>{description}</Ark.Description>}
            </div>
            {children}
            {actions && <div className={classes.actions}>{actions}</div>}
            <div className={classes.close}>
              <Ark.CloseTrigger asChild>
                <IconButton icon="close" label="Close" />
              </Ark.CloseTrigger>
            </div>
          </Ark.Content>
        </Ark.Positioner>
      </Layer>
    </Ark.Root>
  );
}
