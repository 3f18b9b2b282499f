import { ConfigProvider, theme, type ThemeConfig } from "antd";
import { useContext } from "react";
import { ANY_JOB, firstMatch, leaves, LINE, TEXT, useDark, words, type Children, type Design, type Role, type Token } from "./adapter.ts";

export const packages = ["antd", "@ant-design/pro-components"];

export function Provider({ value, children }: Children & { value: ThemeConfig }) {
  return <ConfigProvider theme={value}>{children}</ConfigProvider>;
}

export default function Themed({ children }: Children) {
  const own = useContext(ConfigProvider.ConfigContext).theme;
  const algorithms = [own?.algorithm ?? theme.defaultAlgorithm].flat();
  // A theme that fixes its own surfaces or text was made for one mode only.
  const isFixed = algorithms.includes(theme.darkAlgorithm) || leaves(own?.token).some(([name, value]) => value && /^color(Bg|Text)/.test(name));
  const dark = useDark() && !isFixed;
  return (
    <ConfigProvider theme={{ algorithm: dark ? [...algorithms, theme.darkAlgorithm] : algorithms }}>
      {dark && <Canvas />}
      {children}
    </ConfigProvider>
  );
}

/** Ant Design leaves the page behind its components to the app. */
function Canvas() {
  const { token } = theme.useToken();
  return <style>{`html { color-scheme: dark; background: ${token.colorBgBase}; color: ${token.colorText} }`}</style>;
}

const SHADE = /^[a-z]+-?\d+$/;
const CATEGORIES: [RegExp, string][] = [
  [/^color|^controlItemBg|^controlOutline$/, "colors"],
  [/^(padding|margin)(X*[SL]|SM|MD|LG)?$/, "spacing"],
  [/^borderRadius(XS|SM|LG)?$/, "radii"],
  [/^fontSize(SM|LG|XL|Heading\d)?$/, "fontSizes"],
  [/^boxShadow(Secondary|Tertiary)?$/, "shadows"],
  [/^fontFamily/, "fonts"],
];
const ROLES: [RegExp, Role[]][] = [
  [/^color(Text|Icon|Link)|Text(Hover|Active)?$/, TEXT],
  [/^color(Bg|Fill)|Bg(Hover|Active)?$/, ["background", "border"]],
  [/Border|Split/, LINE],
];

export function useDesign(): Design {
  const { token } = theme.useToken();
  const tokens = leaves(token).filter(([name]) => !name.startsWith("_")).map(([name, value]): Token => {
    const palette = SHADE.test(name) && String(value).startsWith("#");
    const category = palette ? "colors" : (firstMatch(name, CATEGORIES) ?? "other");
    return { category, name, value, path: `token.${name}`, palette, roles: firstMatch(name, ROLES) ?? ANY_JOB };
  });
  return {
    library: {
      name: "Ant Design",
      advice: "Take every design value from `const { token } = theme.useToken()`, as in `style={{ color: token.colorTextSecondary }}`.",
      packages: ["antd-style", "@ant-design/cssinjs", "@ant-design/nextjs-registry", "@ant-design/v5-patch-for-react-19"],
      spaces_in_pixels: true,
      slot_props: ["styles"],
      functions: { createStyles: "slots" },
      members: { "(theme|props)#token\\.|antd[\\w/]*#(theme\\.|default\\.)?useToken\\(\\)\\.token\\.|antd-style#useTheme\\(\\)\\.": "token." },
      token_objects: ["token."],
      internal_classes: ["ant-*"],
      primitives: words("Flex Space Space.* Row Col Layout Layout.* Typography Typography.* Image Avatar Divider Skeleton*"),
    },
    tokens,
    kinds: { badge: "Tag", heading: "Typography.Title", link: "Typography.Link", "radio-group": "Radio", stack: "Flex", text: "Typography.Text", "text-area": "Input.TextArea" },
  };
}
