"use client";

import { useRef, useState, type ReactNode } from "react";
import { Alert, Badge, Button, Card, Dialog, Heading, Link, RadioGroup, Select, Stack, Switch, Table, Text, TextArea, TextField, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { categories, directories as firstDirectories, emails, show } from "../fixtures/data";
import { Storage } from "./Storage";

const descriptionLimit = 200;
const sections = { details: "Details", player: "Player", storage: "Storage", emails: "Emails", directories: "Directories", danger: "Danger zone" };
const statusTone = { Listed: "success", "In review": "warning", Rejected: "danger" } as const;
const waveform = [6, 12, 20, 14, 8, 18, 24, 16, 10, 20, 12, 6, 14, 22, 16, 8, 12, 18, 10, 6];
const firstSettings = { ...show, emails };

// The brief's colours and sizes are mapped to the nearest tokens, and the menu uses the muted Link as it comes (AGENTS.md).
const playerFills: Record<string, string> = {
  Ocean: css({ fill: "info.default" }),
  Forest: css({ fill: "success.default" }),
  Ember: css({ fill: "danger.default" }),
  Honey: css({ fill: "warning.default" }),
};
const page = css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" });
const cover = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "32", bgGradient: "to-br", gradientFrom: "warning.default", gradientTo: "danger.default", color: "fg.inverse", borderRadius: "lg", fontSize: "2xl", fontWeight: "semibold" });
const dangerBox = css({ display: "grid", justifyItems: "start", gap: "3", p: "5", bg: "danger.subtle", borderWidth: "thin", borderStyle: "solid", borderColor: "danger.default", borderRadius: "lg" });
const saveBar = css({ position: "sticky", bottom: "4", zIndex: "sticky", display: "flex", flexWrap: "wrap", alignItems: "center", justifyContent: "space-between", gap: "3", px: "4", py: "3", bg: "bg.inverse", color: "fg.inverse", borderRadius: "lg", boxShadow: "md" });

function Section({ id, children }: { id: keyof typeof sections; children: ReactNode }) {
  return (
    <Card as="section" id={id}>
      <Stack>
        <Heading size="lg">{sections[id]}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

function PlayerPreview({ colour }: { colour: string }) {
  return (
    <figure>
      <div aria-hidden className={css({ display: "flex", alignItems: "center", gap: "4", p: "4", bg: "bg.inverse", borderRadius: "lg" })}>
        <svg viewBox="0 0 40 40" className={css({ flex: "none", boxSize: "10" })}>
          <circle cx={20} cy={20} r={20} className={playerFills[colour]} />
          <path d="M16 12v16l13-8z" className={css({ fill: "fg.inverse" })} />
        </svg>
        <svg viewBox="0 0 120 24" className={cx(css({ w: "40", h: "8" }), playerFills[colour])}>
          {waveform.map((height, index) => <rect key={index} x={index * 6} y={12 - height / 2} width={3} height={height} rx={1.5} />)}
        </svg>
      </div>
      <figcaption className={css({ mt: "2", color: "fg.muted", fontSize: "sm" })}>Preview in {colour}</figcaption>
    </figure>
  );
}

export default function Page() {
  const [saved, setSaved] = useState(firstSettings);
  const [draft, setDraft] = useState(firstSettings);
  const [nameError, setNameError] = useState(false);
  const [toast, setToast] = useState(false);
  const [directories, setDirectories] = useState(firstDirectories);
  const [deleting, setDeleting] = useState(false);
  const [typedName, setTypedName] = useState("");
  const [deleted, setDeleted] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);

  const dirty = JSON.stringify(draft) !== JSON.stringify(saved);
  const initials = draft.name.trim().split(/\s+/).slice(0, 2).map((word) => word.charAt(0).toUpperCase()).join("");

  function edit(changes: Partial<typeof draft>) {
    setDraft({ ...draft, ...changes });
    setToast(false);
  }

  function save() {
    const missing = !draft.name.trim();
    setNameError(missing);
    if (missing) return nameField.current?.focus();
    setSaved(draft);
    setToast(true);
  }

  function discard() {
    setDraft(saved);
    setNameError(false);
  }

  function askToDelete() {
    setTypedName("");
    setDeleting(true);
  }

  if (deleted) {
    return (
      <main className={page}>
        <Stack gap="6" maxWidth="5xl" mx="auto">
          <Heading level={1}>Show settings</Heading>
          <Alert tone="success" title="Show deleted" />
        </Stack>
      </main>
    );
  }

  return (
    <main className={page}>
      <Stack gap="6" maxWidth="5xl" mx="auto">
        <Heading level={1}>Show settings</Heading>
        <div className={css({ display: "flex", flexDirection: { base: "column", md: "row" }, alignItems: { md: "flex-start" }, gap: "6" })}>
          <nav aria-label="Sections" className={css({ display: "flex", flexDirection: { base: "row", md: "column" }, flexWrap: "wrap", gap: "3", flex: "none", w: { md: "48" }, position: { md: "sticky" }, top: "6" })}>
            {Object.entries(sections).map(([id, name]) => (
              <Link key={id} href={`#${id}`} tone="muted"><Text as="span" tone="default">{name}</Text></Link>
            ))}
          </nav>

          <Stack gap="5" flex="1" minWidth="0">
            <Section id="details">
              <Stack direction="row" align="start" gap="6" wrap>
                <Stack flex="1" minWidth="48">
                  <TextField ref={nameField} label="Show name" value={draft.name} onValueChange={(name) => edit({ name })} error={nameError && !draft.name.trim() ? "Give your show a name" : undefined} />
                  <TextArea label="Description" rows={3} maxLength={descriptionLimit} description={`${draft.description.length}/${descriptionLimit}`} value={draft.description} onValueChange={(description) => edit({ description })} />
                  <Select label="Category" options={categories.map((name) => ({ value: name, label: name }))} value={draft.category} onValueChange={(category) => edit({ category })} />
                </Stack>
                <div role="img" aria-label="Cover" className={cover}>{initials}</div>
              </Stack>
            </Section>

            <Section id="player">
              <RadioGroup
                label="Player colour"
                value={draft.playerColour}
                onValueChange={(playerColour) => edit({ playerColour })}
                options={Object.entries(playerFills).map(([name, fill]) => ({
                  value: name,
                  label: (
                    <span className={css({ display: "inline-flex", alignItems: "center", gap: "2" })}>
                      <svg aria-hidden viewBox="0 0 2 2" className={css({ boxSize: "3" })}><circle cx={1} cy={1} r={1} className={fill} /></svg>
                      {name}
                    </span>
                  ),
                }))}
              />
              <PlayerPreview colour={draft.playerColour} />
            </Section>

            <Section id="storage">
              <Storage />
            </Section>

            <Section id="emails">
              {draft.emails.map((email) => (
                <Switch key={email.name} label={email.name} checked={email.on} onCheckedChange={(on) => edit({ emails: draft.emails.map((other) => (other === email ? { ...email, on } : other)) })} />
              ))}
            </Section>

            <Section id="directories">
              <Table
                caption="Directories"
                rows={directories}
                rowKey={(row) => row.name}
                columns={[
                  { header: "Directory", cell: (row) => row.name },
                  { header: "Followers", align: "end", cell: (row) => row.followers.toLocaleString("en-IE") },
                  { header: "Status", cell: (row) => <Badge tone={statusTone[row.status]}>{row.status}</Badge> },
                  {
                    header: "Action",
                    align: "end",
                    cell: (row) =>
                      row.status === "Rejected" && (
                        <Button variant="secondary" size="sm" onClick={() => setDirectories(directories.map((other) => (other === row ? { ...row, status: "In review" } : other)))}>Resubmit</Button>
                      ),
                  },
                ]}
              />
            </Section>

            <section id="danger" className={dangerBox}>
              <Heading size="lg">{sections.danger}</Heading>
              <Text size="sm">Deleting removes the show and all of its files. It cannot be undone.</Text>
              <Button variant="danger" onClick={askToDelete}>Delete show</Button>
            </section>
          </Stack>
        </div>

        {dirty && (
          <div className={saveBar}>
            <Text role="status" weight="medium">Unsaved changes</Text>
            <Stack direction="row" gap="2">
              <Button variant="secondary" onClick={discard}>Discard</Button>
              <Button onClick={save}>Save changes</Button>
            </Stack>
          </div>
        )}
      </Stack>

      <Dialog
        role="alertdialog"
        open={deleting}
        onOpenChange={setDeleting}
        title={`Delete ${saved.name}?`}
        description="This cannot be undone."
        actions={
          <>
            <Button variant="secondary" onClick={() => setDeleting(false)}>Keep show</Button>
            <Button variant="danger" disabled={typedName.trim() !== saved.name.trim()} onClick={() => setDeleted(true)}>Delete for good</Button>
          </>
        }
      >
        <TextField label="Type the name to confirm" autoComplete="off" value={typedName} onValueChange={setTypedName} />
      </Dialog>
      <Toast open={toast} onOpenChange={setToast} title="Settings saved" />
    </main>
  );
}
