"use client";

import { Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { settings as initialSettings } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "10" });
const row = css({
  py: "4",
  borderTopWidth: "thin",
  borderColor: "border.default",
  _first: { pt: "0", borderTopWidth: "0" },
  _last: { pb: "0" },
});

export default function Page() {
  const [settings, setSettings] = useState(initialSettings);
  const change = (id: string, enabled: boolean) => setSettings(settings.map((old) => (old.id === id ? { ...old, enabled } : old)));

  return (
    <main className={page}>
      <Stack as="header" gap="2">
        <Heading level={1}>Notifications</Heading>
        <Text tone="muted" aria-live="polite">
          {settings.filter((setting) => setting.enabled).length} of {settings.length} turned on
        </Text>
      </Stack>
      <Card>
        <ul>
          {settings.map(({ id, name, detail, enabled, required }) => (
            <li key={id} className={row}>
              <Switch
                label={name}
                description={required ? `${detail}. Required by law.` : detail}
                checked={enabled}
                disabled={required}
                onCheckedChange={(checked) => change(id, checked)}
              />
            </li>
          ))}
        </ul>
      </Card>
    </main>
  );
}
