"use client";

import { Button, Card, Heading, Link, Select, Stack, Switch, Text, TextArea, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type ReactNode } from "react";
import { categories, emails, show } from "../fixtures/data";
import { DangerZone, Directories, Player, Storage } from "./sections";

const page = css({ maxWidth: "5xl", mx: "auto", px: "4", pt: "8", pb: "16" });
const columns = css({ display: "flex", flexDirection: { base: "column", md: "row" }, alignItems: { md: "flex-start" }, gap: "6", my: "6" });
const menu = css({ position: { md: "sticky" }, top: "4", display: "grid", gap: "3", flexShrink: 0, width: "48" });
const cover = css({
  display: "grid",
  placeItems: "center",
  boxSize: "32",
  color: "fg.inverse",
  bg: "danger.default",
  bgGradient: "to-br",
  gradientFrom: "warning.default",
  gradientTo: "danger.default",
  borderRadius: "md",
});
const saveBar = css({ position: "sticky", bottom: "4", zIndex: "sticky", p: "3", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md" });

const titles = ["Details", "Player", "Storage", "Emails", "Directories", "Danger zone"];
const anchor = (title: string) => title.toLowerCase().replace(" ", "-");
const categoryOptions = categories.map((name) => ({ value: name, label: name }));

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" id={anchor(title)}>
      <Stack>
        <Heading>{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

export default function Page() {
  const [saved, setSaved] = useState({ ...show, emails });
  const [draft, setDraft] = useState(saved);
  const [checked, setChecked] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const [deleted, setDeleted] = useState(false);

  const edit = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const setEmail = (name: string, on: boolean) => edit({ emails: draft.emails.map((email) => (email.name === name ? { name, on } : email)) });

  function save() {
    setChecked(true);
    if (!draft.name.trim()) return;
    setSaved(draft);
    setConfirming(true);
  }

  if (deleted) {
    return (
      <main className={page}>
        <Heading level={1}>Show deleted</Heading>
      </main>
    );
  }

  return (
    <main className={page}>
      <Heading level={1}>Show settings</Heading>
      <div className={columns}>
        <nav aria-label="Sections" className={menu}>
          {titles.map((title) => (
            <Link key={title} href={`#${anchor(title)}`} tone="muted">{title}</Link>
          ))}
        </nav>
        <Stack gap="6" flexGrow={1}>
          <Section title="Details">
            <Stack direction="row" gap="6" wrap>
              <Stack flexGrow={1}>
                <TextField label="Show name" value={draft.name} onValueChange={(name) => edit({ name })} error={checked && !draft.name.trim() && "Give your show a name"} />
                <TextArea label="Description" description={`${draft.description.length}/200`} maxLength={200} value={draft.description} onValueChange={(description) => edit({ description })} />
                <Select label="Category" options={categoryOptions} value={draft.category} onValueChange={(category) => edit({ category })} />
              </Stack>
              <div aria-hidden className={cover}>
                <Text size="2xl" weight="semibold">{draft.name.match(/\b\w/g)?.slice(0, 2)}</Text>
              </div>
            </Stack>
          </Section>
          <Section title="Player"><Player colour={draft.playerColour} onChange={(playerColour) => edit({ playerColour })} /></Section>
          <Section title="Storage"><Storage /></Section>
          <Section title="Emails">
            {draft.emails.map(({ name, on }) => (
              <Switch key={name} label={name} checked={on} onCheckedChange={(wanted) => setEmail(name, wanted)} />
            ))}
          </Section>
          <Section title="Directories"><Directories /></Section>
          <Section title="Danger zone"><DangerZone name={saved.name} onDelete={() => setDeleted(true)} /></Section>
        </Stack>
      </div>
      {JSON.stringify(draft) !== JSON.stringify(saved) && (
        <div className={saveBar}>
          <Stack direction="row" align="center" gap="3" wrap>
            <Text weight="medium" flexGrow={1}>Unsaved changes</Text>
            <Button variant="secondary" onClick={() => setDraft(saved)}>Discard</Button>
            <Button onClick={save}>Save changes</Button>
          </Stack>
        </div>
      )}
      <Toast open={confirming} onOpenChange={setConfirming} title="Settings saved" />
    </main>
  );
}
