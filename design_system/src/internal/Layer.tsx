import { Portal } from "@ark-ui/react/portal";
import type { ReactNode } from "react";
import { css, cx } from "../../styled-system/css";

/** Renders at the end of the document, where no ancestor clips it, and keeps the scoped reset. */
export function Layer({ children }: { children: ReactNode }) {
  return (
    <Portal>
      <div className={cx("vektos", css({ display: "contents" }))}>{children}</div>
    </Portal>
  );
}
