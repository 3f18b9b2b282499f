import type { CSSProperties } from "react";

const line = "1px solid #aab2bd";

export const styles = {
  page: { maxWidth: 780, margin: "0 auto", padding: "28px 14px" },
  title: { margin: "0 0 18px", paddingBottom: 7, borderBottom: "4px solid #e8590c", fontSize: 29, fontWeight: 800 },
  tools: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, marginBottom: 18 },
  input: { padding: "7px 10px", border: line, borderRadius: 3 },
  button: { padding: "7px 13px", background: "#2b4a6f", color: "#fff", border: 0, borderRadius: 3, fontSize: 14, fontWeight: 700, cursor: "pointer" },
  job: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, padding: "11px 0", borderTop: line },
  tag: { padding: "3px 7px", background: "#d9f2df", color: "#17602b", borderRadius: 3, fontSize: 12, fontWeight: 700 },
} satisfies Record<string, CSSProperties>;
