import type { ComponentType } from "react";

const files = import.meta.glob<Record<string, { render?: ComponentType }>>("./*.stories.tsx", { eager: true });
const only = new URLSearchParams(location.search).get("only");

/** Every story, or with `?only=Button` those of one file. */
export function Page() {
  const shown = Object.entries(files).filter(([path]) => !only || path === `./${only}.stories.tsx`);
  return (
    <main style={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 24, padding: 16 }}>
      {shown.flatMap(([path, stories]) =>
        Object.entries(stories).map(([name, { render: Story }]) => Story && <div key={path + name} data-story={path}><Story /></div>),
      )}
    </main>
  );
}
