import { useState } from "react";
import { TrashIcon } from "@primer/octicons-react";
import { Banner, Button, Dialog, Heading, Stack, Text } from "@primer/react";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  return (
    <Stack as="main" padding="spacious" align="start">
      <Heading as="h1">Account settings</Heading>
      {deleted ? <Banner variant="success" title="Your account has been deleted" /> : (
        <>
          <Text weight="semibold">{account.name}</Text>
          <p style={{ color: "var(--fgColor-muted)" }}>{account.email}</p>
          <ul>{consequences.map((c) => <li key={c}>{c}</li>)}</ul>
          <Button variant="danger" leadingVisual={TrashIcon} onClick={() => setOpen(true)}>Delete account</Button>
        </>
      )}
      {open && (
        <Dialog role="alertdialog" title="Delete this account?" onClose={() => setOpen(false)} footerButtons={[
          { content: "Keep account", onClick: () => setOpen(false) },
          { content: "Delete permanently", buttonType: "danger", onClick: confirm },
        ]}>This cannot be undone.</Dialog>
      )}
    </Stack>
  );
}
