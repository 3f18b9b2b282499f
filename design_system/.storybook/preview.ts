import type { Preview } from "@storybook/react-vite";
import "./preview.css";

export default {
  tags: ["autodocs"],
  initialGlobals: { theme: "light" },
  globalTypes: { theme: { toolbar: { icon: "contrast", items: ["light", "dark"], dynamicTitle: true } } },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      document.body.classList.add("vektos");
      return story();
    },
  ],
} satisfies Preview;
