import { Alert, Badge, Button, Dialog, RadioGroup, Stack, Table, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { directories, storage, storageLimit } from "../fixtures/data";

const blue = css({ bg: "info.default" });
const green = css({ bg: "success.default" });
const red = css({ bg: "danger.default" });
const amber = css({ bg: "warning.default" });
const dot = css({ display: "inline-block", boxSize: "3", mr: "1", borderRadius: "full" });
const player = css({ display: "flex", alignItems: "center", gap: "1", height: "16", p: "3", bg: "bg.inverse", borderRadius: "md" });
const play = css({ display: "grid", placeItems: "center", boxSize: "10", mr: "2", color: "fg.inverse", borderRadius: "full" });
const wave = css({ width: "1", borderRadius: "full" });
const track = css({ display: "flex", height: "3", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" });

const playerColours: Record<string, string> = { Ocean: blue, Forest: green, Ember: red, Honey: amber };
const kindColours = { Episodes: blue, "Raw recordings": amber, "Video clips": green, Artwork: css({ bg: "accent.default" }), Bin: red };
const tones = { Listed: "success", "In review": "warning", Rejected: "danger" } as const;
const loudness = [30, 60, 90, 50, 75, 100, 40, 65, 85, 35, 55, 25];

export function Player({ colour, onChange }: { colour: string; onChange: (colour: string) => void }) {
  const options = Object.entries(playerColours).map(([name, fill]) => ({ value: name, label: <><span className={cx(dot, fill)} />{name}</> }));
  return (
    <>
      <RadioGroup label="Player colour" orientation="horizontal" options={options} value={colour} onValueChange={onChange} />
      <div aria-hidden className={player}>
        <span className={cx(play, playerColours[colour])}>▶</span>
        {loudness.map((level) => (
          <span key={level} className={cx(wave, playerColours[colour])} style={{ height: `${level}%` }} />
        ))}
      </div>
      <Text size="sm" tone="muted">Preview in {colour}</Text>
    </>
  );
}

export function Storage() {
  const [emptied, setEmptied] = useState(false);
  const files = storage.map(({ kind, size }) => ({ kind, size: emptied && kind === "Bin" ? 0 : size }));
  return (
    <>
      <Text weight="medium">{files.reduce((sum, { size }) => sum + size, 0)} GB of {storageLimit} GB</Text>
      <div className={track}>
        {files.map(({ kind, size }) => (
          <div key={kind} className={kindColours[kind]} style={{ width: `${(size / storageLimit) * 100}%` }} />
        ))}
      </div>
      <Stack as="ul" direction="row" gap="3" wrap>
        {files.map(({ kind, size }) => (
          <Text key={kind} as="li" size="sm"><span className={cx(dot, kindColours[kind])} />{kind}, {size} GB</Text>
        ))}
      </Stack>
      <Button variant="secondary" alignSelf="start" disabled={emptied} onClick={() => setEmptied(true)}>Empty the bin</Button>
    </>
  );
}

export function Directories() {
  const [rows, setRows] = useState(directories);
  const resubmit = (name: string) => setRows(rows.map((row) => (row.name === name ? { ...row, status: "In review" } : row)));
  return (
    <Table
      caption="Directories"
      rows={rows}
      columns={[
        { header: "Directory", cell: (row) => row.name },
        { header: "Followers", cell: (row) => row.followers.toLocaleString("en-IE"), align: "end" },
        { header: "Status", cell: (row) => <Badge tone={tones[row.status]}>{row.status}</Badge> },
        { header: "Action", cell: (row) => row.status === "Rejected" && <Button variant="secondary" size="sm" onClick={() => resubmit(row.name)}>Resubmit</Button> },
      ]}
    />
  );
}

export function DangerZone({ name, onDelete }: { name: string; onDelete: () => void }) {
  const [asking, setAsking] = useState(false);
  const [typed, setTyped] = useState("");
  return (
    <Alert tone="danger" title="Deleting removes every episode">
      <Button variant="danger" mt="2" onClick={() => setAsking(true)}>Delete show</Button>
      <Dialog
        role="alertdialog"
        open={asking}
        onOpenChange={setAsking}
        title={`Delete ${name}?`}
        actions={<Button variant="danger" disabled={typed !== name} onClick={onDelete}>Delete for good</Button>}
      >
        <TextField label="Type the name to confirm" value={typed} onValueChange={setTyped} />
      </Dialog>
    </Alert>
  );
}
