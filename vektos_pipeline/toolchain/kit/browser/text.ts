// What a sighted person can read on the page.

/** `text` without what does not change how it reads: case, spacing, and kinds of dash and quote. */
export function plain(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\u00ad\u200b-\u200f]/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Whether `element` is drawn: neither hidden, transparent, shrunk to a dot nor moved off the page. */
export function isSeen(element: Element): boolean {
  if (getComputedStyle(element).display === "contents") return !!element.parentElement && isSeen(element.parentElement);
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const box = element.getBoundingClientRect();
  if (box.right + scrollX < 0 || box.bottom + scrollY < -document.documentElement.scrollHeight) return false;
  for (let outer: Element | null = element; outer && outer !== document.body; outer = outer.parentElement) {
    const { overflow, display, position } = getComputedStyle(outer);
    if (overflow !== "visible" && display !== "contents") {
      const { width, height } = outer.getBoundingClientRect();
      if (width <= 1 || height <= 1) return false;
    }
    // What is fixed to the window, as a dialog or a toast is, is not cut off by its parents.
    if (position === "fixed") break;
  }
  return true;
}

/** Whether letters in `element` have a size, and a colour or a background that is clipped to them. */
function isLegible(element: Element): boolean {
  const { fontSize, color } = getComputedStyle(element);
  if (element instanceof SVGElement) return true;
  if (parseFloat(fontSize) < 4) return false;
  const isPainted = (outer: Element | null): boolean => !!outer && (getComputedStyle(outer).backgroundClip === "text" || isPainted(outer.parentElement));
  return !/^rgba\(.*, 0\)$|\/ 0\)$/.test(color) || isPainted(element);
}

/** The text that is seen in `node`, form controls' included. */
export function seenText(node: Node): string {
  if (node instanceof Text) return node.data.trim() && node.parentElement && isSeen(node.parentElement) && isLegible(node.parentElement) ? node.data : "";
  if (node instanceof HTMLSelectElement) return isSeen(node) ? Array.from(node.options, (option) => option.label).join("|") : "";
  if (node instanceof HTMLTextAreaElement || node instanceof HTMLInputElement) {
    const showsValue = !["checkbox", "radio", "password", "range"].includes(node.type);
    return showsValue && isSeen(node) ? `|${node.value || node.placeholder}|` : "";
  }
  const children = node instanceof Element && node.shadowRoot ? [...node.shadowRoot.childNodes, ...node.childNodes] : node.childNodes;
  return Array.from(children, seenText).join("");
}
