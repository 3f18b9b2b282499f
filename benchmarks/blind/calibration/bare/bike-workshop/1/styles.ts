import type { CSSProperties } from "react";

const line = "1px solid #aab2bd";
const blue = "#2b4a6f";
const orange = "#e8590c";

const button: CSSProperties = { padding: "7px 13px", background: blue, color: "#fff", border: 0, borderRadius: 3, fontSize: 14, fontWeight: 700, cursor: "pointer" };
const tag: CSSProperties = { padding: "3px 7px", background: "#d9f2df", color: "#17602b", borderRadius: 3, fontSize: 12, fontWeight: 700 };
const tile: CSSProperties = { flex: "1 1 140px", margin: 0, paddingTop: 7 };

export const styles = {
  page: { maxWidth: 780, margin: "0 auto", padding: "28px 14px" },
  title: { margin: "0 0 18px", paddingBottom: 7, borderBottom: `4px solid ${orange}`, fontSize: 29, fontWeight: 800 },
  tools: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, marginBottom: 18 },
  input: { padding: "7px 10px", border: line, borderRadius: 3 },
  button,
  outlinedButton: { ...button, padding: "6px 12px", background: "transparent", color: blue, border: `1px solid ${blue}` },
  job: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9, padding: "11px 0", borderTop: line },
  tag,
  quotedTag: { ...tag, background: "#dbe8f8", color: blue },
  // White is too faint on this orange at 12px.
  rushTag: { ...tag, background: orange, color: "#1a0a00" },
  tiles: { display: "flex", flexWrap: "wrap", gap: 18, marginBottom: 18 },
  standTile: { ...tile, borderTop: `5px solid ${orange}` },
  sentTile: { ...tile, borderTop: `5px solid ${blue}` },
  tileNumber: { fontSize: 36, fontWeight: 800 },
  slip: { display: "grid", gap: 11, marginTop: 18, padding: 18, background: "#fff9db", color: "#222", border: "2px dashed #a39552", borderRadius: 3 },
  slipTitle: { margin: 0, fontSize: 19, fontWeight: 800 },
  slipLine: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 9 },
  price: { marginLeft: "auto", fontVariantNumeric: "tabular-nums" },
  total: { display: "flex", alignItems: "baseline", justifyContent: "space-between", margin: 0, borderBottom: "4px double #222", fontWeight: 700 },
  totalFigure: { fontSize: 30, fontWeight: 800 },
  error: { margin: 0, color: "#b3261e", fontSize: 14, fontWeight: 700 },
} satisfies Record<string, CSSProperties>;
