import type { ComponentProps, ReactNode } from "react";
import { sva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";
import { Icon } from "../internal/Icon";
import { Heading } from "./Heading";

const emptyState = sva({
  slots: ["root", "icon", "description", "action"],
  base: {
    root: {
      display: "flex",
      flexDirection: "column",
      alignItems: "center",
      gap: "2",
      px: "6",
      py: "12",
      bg: "bg.surface",
      borderWidth: "thin",
      borderStyle: "dashed",
      borderColor: "border.strong/60",
      borderRadius: "lg",
      textAlign: "center",
    },
    icon: { display: "grid", placeItems: "center", boxSize: "12", mb: "2", bg: "accent.subtle", color: "accent.text", borderRadius: "full" },
    description: { maxWidth: "sm", color: "fg.muted" },
    action: { display: "flex", flexWrap: "wrap", justifyContent: "center", gap: "3", mt: "4" },
  },
});

export interface EmptyStateProps extends Omit<ComponentProps<"div">, Withheld | "title" | "children">, GovernedProps {
  /** What is missing. */
  title: ReactNode;
  /** Why, or what will appear here. */
  description?: ReactNode;
  /** The way forward: a Button or a Link. */
  action?: ReactNode;
  /**
   * The title's level in the page's outline.
   * @default 2
   */
  headingLevel?: 2 | 3 | 4;
}

/**
 * Stands where a list or a table has nothing to show.
 *
 * @example
 * <EmptyState title="No payees yet" description="Payees you add appear here." action={<Button>Add payee</Button>} />
 */
export function EmptyState({ title, description, action, headingLevel = 2, ...rest }: EmptyStateProps) {
  const classes = emptyState();
  return (
    <div {...govern(rest, emptyState.raw().root)}>
      <span className={classes.icon}>
        <Icon name="tray" />
      </span>
      <Heading level={headingLevel} size="lg">
        {title}
      </Heading>
      {description && <p className={classes.description}>{description}</p>}
      {action && <div className={classes.action}>{action}</div>}
    </div>
  );
}
