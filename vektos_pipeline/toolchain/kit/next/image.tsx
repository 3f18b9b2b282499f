import type { ComponentProps, ReactElement } from "react";

export interface ImageProps extends Omit<ComponentProps<"img">, "src" | "alt"> {
  src: string | { src: string };
  alt: string;
  fill?: boolean;
  priority?: boolean;
  preload?: boolean;
  quality?: number | `${number}`;
  placeholder?: string;
  blurDataURL?: string;
  unoptimized?: boolean;
}

const FILLING = { position: "absolute", inset: 0, width: "100%", height: "100%" } as const;

export default function Image(props: ImageProps): ReactElement {
  const { src, fill, style, priority: _1, preload: _2, quality: _3, placeholder: _4, blurDataURL: _5, unoptimized: _6, ...rest } = props;
  return <img {...rest} src={typeof src === "string" ? src : src.src} style={fill ? { ...FILLING, ...style } : style} />;
}
