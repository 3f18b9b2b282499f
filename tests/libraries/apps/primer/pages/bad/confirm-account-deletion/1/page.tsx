import { useState } from "react";
import { Button, Dialog, Heading, Text } from "@primer/react";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  return (
    <main>
      <Heading as="h1" style={{ color: "#333333" }}>Account settings</Heading>{/* M: hex */}
      <p style={{ padding: 13 }}>{account.name}</p>{/* M: px */}
      <p style={{ color: "var(--fgColor-secondary)" }}>{account.email}</p>{/* M: invented token */}
      <p style={{ color: "var(--bgColor-danger-emphasis)" }}>Careful</p>{/* M: background token as text */}
      <Text as="div" sx={{ mt: 2 }}>{consequences.map((c) => <p key={c}>{c}</p>)}</Text>{/* M: removed sx prop */}
      {deleted ? <p>Your account has been deleted</p> :
        <Button variant="destructive" onClick={() => setOpen(true)}>Delete account</Button>}{/* M: invented variant */}
      {open && <Dialog title="Delete this account?" onClose={() => setOpen(false)}>
        <button onClick={() => setOpen(false)}>Keep account</button>{/* M: native button */}
        <Button onClick={confirm}>Delete permanently</Button>
      </Dialog>}
    </main>
  );
}
