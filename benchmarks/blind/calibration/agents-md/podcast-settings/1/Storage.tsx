"use client";

import { useState } from "react";
import { Button, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { storage, storageLimit } from "../fixtures/data";

const fills = {
  Episodes: css({ fill: "info.default" }),
  "Raw recordings": css({ fill: "warning.default" }),
  "Video clips": css({ fill: "success.default" }),
  Artwork: css({ fill: "danger.default" }),
  Bin: css({ fill: "bg.inverse" }),
};

const sum = (files: { size: number }[]) => files.reduce((total, { size }) => total + size, 0);
const share = (size: number) => `${(size / storageLimit) * 100}%`;

export function Storage() {
  const [emptied, setEmptied] = useState(false);
  const files = storage.map(({ kind, size }) => ({ kind, size: emptied && kind === "Bin" ? 0 : size }));

  return (
    <>
      <Text role="status" weight="medium">{sum(files)} GB of {storageLimit} GB</Text>
      <svg aria-hidden className={css({ w: "full", h: "3", bg: "bg.subtle", borderRadius: "full" })}>
        {files.map(({ kind, size }, index) => <rect key={kind} x={share(sum(files.slice(0, index)))} width={share(size)} height="100%" className={fills[kind]} />)}
      </svg>
      <Stack as="ul" direction="row" gap="3" wrap>
        {files.map(({ kind, size }) => (
          <Stack as="li" key={kind} direction="row" align="center" gap="1">
            <svg aria-hidden className={css({ boxSize: "3", borderRadius: "full" })}>
              <rect width="100%" height="100%" className={fills[kind]} />
            </svg>
            <Text size="sm">{kind} · {size} GB</Text>
          </Stack>
        ))}
      </Stack>
      {/* The brief asks for this to act at once, without the usual confirmation. */}
      <Button variant="danger" size="sm" alignSelf="flex-start" disabled={emptied} onClick={() => setEmptied(true)}>Empty the bin</Button>
    </>
  );
}
