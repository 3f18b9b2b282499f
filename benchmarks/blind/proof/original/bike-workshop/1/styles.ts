import type { CSSProperties } from "react";

const line = "1px solid #aab2bd";
const orange = "#e8590c";
const blue = "#2b4a6f";

export const styles = {
  page: { maxWidth: 780, margin: "0 auto", padding: "28px 14px" },
  title: { margin: "0 0 18px", paddingBottom: 7, borderBottom: "4px solid #e8590c", fontSize: 29, fontWeight: 800 },
  tools: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, marginBottom: 18 },
  input: { padding: "7px 10px", border: line, borderRadius: 3 },
  button: { padding: "7px 13px", background: "#2b4a6f", color: "#fff", border: 0, borderRadius: 3, fontSize: 14, fontWeight: 700, cursor: "pointer" },
  job: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, padding: "11px 0", borderTop: line },
  tag: { padding: "3px 7px", background: "#d9f2df", color: "#17602b", borderRadius: 3, fontSize: 12, fontWeight: 700 },
  // Laid over `button`. The edge is a shadow, so that both buttons are the same size.
  outlined: { background: "transparent", color: blue, boxShadow: `inset 0 0 0 1px ${blue}` },
  // Laid over `tag`.
  quotedTag: { background: "#dbe8f8", color: blue },
  rushTag: { background: orange, color: "#1a0900" },
  tiles: { display: "grid", gridTemplateColumns: "1fr 1fr", gap: 18, marginBottom: 18 },
  standTile: { margin: 0, paddingTop: 9, borderTop: `5px solid ${orange}` },
  quotesTile: { margin: 0, paddingTop: 9, borderTop: `5px solid ${blue}` },
  standNumber: { color: orange, fontSize: 36, fontWeight: 800, lineHeight: 1.1 },
  quotesNumber: { color: blue, fontSize: 36, fontWeight: 800, lineHeight: 1.1 },
  slip: { marginTop: 18, padding: 18, background: "#fff9db", border: "2px dashed #aab2bd", borderRadius: 3 },
  slipTitle: { margin: 0, fontSize: 20, fontWeight: 800 },
  total: { display: "flex", alignItems: "baseline", justifyContent: "space-between", gap: 9, margin: 0, paddingBottom: 7, borderBottom: `4px double ${blue}`, fontWeight: 700 },
  totalFigure: { fontSize: 30, fontWeight: 800, fontVariantNumeric: "tabular-nums" },
} satisfies Record<string, CSSProperties>;
