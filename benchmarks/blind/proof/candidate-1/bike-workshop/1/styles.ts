import type { CSSProperties } from "react";

const line = "1px solid #aab2bd";

export const styles = {
  page: { maxWidth: 780, margin: "0 auto", padding: "28px 14px" },
  title: { margin: "0 0 18px", paddingBottom: 7, borderBottom: "4px solid #e8590c", fontSize: 29, fontWeight: 800 },
  job: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, padding: "11px 0", borderTop: line },
} satisfies Record<string, CSSProperties>;
