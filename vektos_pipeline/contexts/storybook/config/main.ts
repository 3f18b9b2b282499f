import type { StorybookConfig } from "@storybook/react-vite";

export default {
  framework: "@storybook/react-vite",
  stories: ["../src/**/*.mdx", "../src/**/*.stories.@(js|jsx|mjs|ts|tsx)"],
  addons: ["@storybook/addon-docs", "@storybook/addon-mcp"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The docs are read from source and no story is ever rendered, so nothing needs bundling.
  viteFinal: (config) => ({ ...config, optimizeDeps: { noDiscovery: true, include: [] } }),
} satisfies StorybookConfig;
