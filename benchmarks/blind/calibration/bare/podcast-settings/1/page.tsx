"use client";

import { useState, type ReactNode } from "react";
import { Badge, Button, Card, Dialog, EmptyState, Heading, RadioGroup, Select, Stack, Switch, Table, Text, TextArea, TextField, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { categories, directories as firstDirectories, emails, show, storage, storageLimit } from "../fixtures/data";

const sections = { details: "Details", player: "Player", storage: "Storage", emails: "Emails", directories: "Directories", danger: "Danger zone" };
const descriptionLimit = 200;
const playerColours: Record<string, string> = { Ocean: "#1769E0", Forest: "#1E8E3E", Ember: "#D93025", Honey: "#E8A100" };
const waveform = [8, 16, 26, 14, 30, 20, 10, 24, 32, 18, 12, 28, 22, 9, 17, 27, 13, 21, 15, 7];
const statusTones = { Listed: "success", "In review": "warning", Rejected: "danger" } as const;
const kindColours = {
  Episodes: css({ bg: "blue.600" }),
  "Raw recordings": css({ bg: "amber.400" }),
  "Video clips": css({ bg: "green.600" }),
  Artwork: css({ bg: "red.500" }),
  Bin: css({ bg: "gray.500" }),
};

const layout = css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "220px minmax(0, 1fr)" }, gap: "6", alignItems: "start" });
const menu = css({ display: "flex", flexDirection: { md: "column" }, position: "sticky", top: "0", zIndex: "raised", py: "2", bg: "bg.canvas", overflowX: "auto" });
const menuEntry = css({ px: "3", py: "2", color: "fg.default", borderRadius: "md", textDecoration: "none", whiteSpace: "nowrap", _hover: { bg: "bg.subtle" } });
const cover = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[120px]", background: "[linear-gradient(135deg, #FF7A45, #D4145A)]", color: "[#fff]", borderRadius: "lg", fontSize: "[44px]", fontWeight: "semibold" });
const dot = css({ display: "inline-block", boxSize: "3", borderRadius: "full" });
const dangerBox = css({ p: "5", bg: "danger.subtle", borderWidth: "thin", borderStyle: "solid", borderColor: "danger.default", borderRadius: "lg" });
const saveBar = css({ position: "fixed", bottom: "4", insetInline: "4", zIndex: "sticky", display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", maxW: "xl", mx: "auto", px: "4", py: "3", bg: "[#16181D]", color: "[#fff]", borderRadius: "lg", boxShadow: "md" });

function Section({ id, children }: { id: keyof typeof sections; children: ReactNode }) {
  return (
    <section id={id} className={css({ scrollMarginTop: "16" })}>
      <Heading size="lg" mb="3">{sections[id]}</Heading>
      {children}
    </section>
  );
}

export default function Page() {
  const [saved, setSaved] = useState({ ...show, emails });
  const [draft, setDraft] = useState(saved);
  const [tried, setTried] = useState(false);
  const [confirmed, setConfirmed] = useState(false);
  const [binEmptied, setBinEmptied] = useState(false);
  const [directories, setDirectories] = useState(firstDirectories);
  const [deleting, setDeleting] = useState(false);
  const [typedName, setTypedName] = useState("");
  const [deleted, setDeleted] = useState(false);

  const dirty = JSON.stringify(draft) !== JSON.stringify(saved);
  const files = storage.map(({ kind, size }) => ({ kind, size: kind === "Bin" && binEmptied ? 0 : size }));
  const used = files.reduce((sum, { size }) => sum + size, 0);
  const colour = playerColours[draft.playerColour];
  const initials = draft.name.trim().split(/\s+/).slice(0, 2).map((word) => word.charAt(0).toUpperCase()).join("");

  function edit(changes: Partial<typeof draft>) {
    setDraft({ ...draft, ...changes });
    setConfirmed(false);
  }

  function save() {
    if (!draft.name.trim()) {
      setTried(true);
      document.getElementById("details")?.scrollIntoView();
      return;
    }
    setSaved(draft);
    setTried(false);
    setConfirmed(true);
  }

  return (
    <main className={css({ maxW: "5xl", mx: "auto", px: "4", pt: "8", pb: "16" })}>
      <Heading level={1} mb="6">Show settings</Heading>
      <div role="status">{deleted && <EmptyState title="Show deleted" />}</div>
      {!deleted && (
        <div className={layout}>
          <nav aria-label="Sections" className={menu}>
            {Object.entries(sections).map(([id, name]) => <a key={id} href={`#${id}`} className={menuEntry}>{name}</a>)}
          </nav>
          <Stack gap="8" mb="16">
            <Section id="details">
              <Card>
                <Stack direction="row" gap="6" align="start" wrap>
                  <Stack flexGrow={1} flexBasis="64">
                    <TextField label="Show name" value={draft.name} onValueChange={(name) => edit({ name })} error={tried && !draft.name.trim() ? "Give your show a name" : undefined} />
                    <TextArea label="Description" rows={3} maxLength={descriptionLimit} description={`${draft.description.length}/${descriptionLimit}`} value={draft.description} onValueChange={(description) => edit({ description })} />
                    <Select label="Category" options={categories.map((value) => ({ value, label: value }))} value={draft.category} onValueChange={(category) => edit({ category })} />
                  </Stack>
                  <div className={cover} role="img" aria-label="Cover">{initials}</div>
                </Stack>
              </Card>
            </Section>
            <Section id="player">
              <Card>
                <RadioGroup
                  label="Player colour"
                  orientation="horizontal"
                  value={draft.playerColour}
                  onValueChange={(playerColour) => edit({ playerColour })}
                  options={Object.entries(playerColours).map(([value, background]) => ({ value, label: <><span className={dot} style={{ background }} /> {value}</> }))}
                />
                <div className={css({ mt: "4", p: "4", bg: "gray.900", borderRadius: "md" })}>
                  <svg viewBox="0 0 220 44" height={44} fill={colour} className={css({ display: "block", maxW: "full" })} aria-hidden>
                    <circle cx={22} cy={22} r={22} />
                    <path d="M17 13v18l15-9z" className={css({ fill: "gray.50" })} />
                    {waveform.map((height, index) => <rect key={index} x={60 + index * 8} y={22 - height / 2} width={4} height={height} rx={2} />)}
                  </svg>
                </div>
                <Text size="sm" tone="muted" mt="2">Preview in {draft.playerColour}</Text>
              </Card>
            </Section>
            <Section id="storage">
              <Card>
                <Stack gap="3">
                  <Text weight="medium" role="status">{used} GB of {storageLimit} GB</Text>
                  <div className={css({ display: "flex", h: "3", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                    {files.map(({ kind, size }) => <div key={kind} className={kindColours[kind]} style={{ width: `${(size / storageLimit) * 100}%` }} />)}
                  </div>
                  <Stack as="ul" direction="row" wrap>
                    {files.map(({ kind, size }) => <Text as="li" key={kind} size="sm"><span className={cx(dot, kindColours[kind])} /> {kind} {size} GB</Text>)}
                  </Stack>
                  <Button variant="secondary" alignSelf="flex-start" disabled={binEmptied} onClick={() => setBinEmptied(true)}>Empty the bin</Button>
                </Stack>
              </Card>
            </Section>
            <Section id="emails">
              <Card>
                <Stack>
                  {draft.emails.map(({ name, on }) => (
                    <Switch key={name} label={name} checked={on} onCheckedChange={(checked) => edit({ emails: draft.emails.map((email) => (email.name === name ? { name, on: checked } : email)) })} />
                  ))}
                </Stack>
              </Card>
            </Section>
            <Section id="directories">
              <Table
                caption="Where the show is listed"
                rows={directories}
                rowKey={(row) => row.name}
                columns={[
                  { header: "Directory", cell: (row) => row.name },
                  { header: "Followers", align: "end", cell: (row) => row.followers.toLocaleString("en-IE") },
                  { header: "Status", cell: (row) => <Badge tone={statusTones[row.status]}>{row.status}</Badge> },
                  {
                    header: "Action",
                    cell: (row) => row.status === "Rejected" && (
                      <Button variant="secondary" size="sm" onClick={() => setDirectories(directories.map((other) => (other === row ? { ...other, status: "In review" } : other)))}>Resubmit</Button>
                    ),
                  },
                ]}
              />
            </Section>
            <Section id="danger">
              <div className={dangerBox}>
                <Text>Deleting removes the show and all its episodes.</Text>
                <Button variant="danger" mt="3" onClick={() => { setTypedName(""); setDeleting(true); }}>Delete show</Button>
              </div>
            </Section>
          </Stack>
        </div>
      )}
      {dirty && !deleted && (
        <div className={saveBar}>
          <Text role="status" flex="1">Unsaved changes</Text>
          {/* Button has no variant for a dark surface. */}
          <Button variant="ghost" UNSAFE_style={{ color: "inherit", background: "transparent" }} onClick={() => { setDraft(saved); setTried(false); }}>Discard</Button>
          <Button onClick={save}>Save changes</Button>
        </div>
      )}
      <Dialog
        role="alertdialog"
        open={deleting}
        onOpenChange={setDeleting}
        title={`Delete ${saved.name}?`}
        description="This cannot be undone."
        actions={
          <>
            <Button variant="secondary" onClick={() => setDeleting(false)}>Keep show</Button>
            <Button variant="danger" disabled={typedName.trim() !== saved.name.trim()} onClick={() => { setDeleted(true); setDeleting(false); }}>Delete for good</Button>
          </>
        }
      >
        <TextField label="Type the name to confirm" autoComplete="off" value={typedName} onValueChange={setTypedName} />
      </Dialog>
      <Toast open={confirmed} onOpenChange={setConfirmed} title="Settings saved" />
    </main>
  );
}
