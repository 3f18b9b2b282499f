export type Theme = "light" | "dark";

/** How a design system's pages are set up. */
export interface Shell {
  body_class: string;
  /** The attribute of `<html>` that turns the dark theme on, and its value; `class` for a class. */
  dark: [string, string] | null;
}

export function applyTheme({ dark }: Shell, theme: Theme): void {
  if (!dark) return;
  const [attribute, value] = dark;
  const html = document.documentElement;
  const light = value.includes("dark") ? value.replace("dark", "light") : undefined;
  const wanted = theme === "dark" ? value : light;
  if (attribute === "class") {
    html.classList.remove(value, light ?? value);
    if (wanted) html.classList.add(wanted);
  } else if (wanted === undefined) html.removeAttribute(attribute);
  else html.setAttribute(attribute, wanted);
}
