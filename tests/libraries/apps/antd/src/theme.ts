import type { ThemeConfig } from "antd";

export const theme: ThemeConfig = { token: { colorPrimary: "#5b21b6", borderRadius: 8 } };
