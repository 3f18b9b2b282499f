import { useState, type FormEvent } from "react";
import { Button, Dialog, TextField, Toast } from "@vektos/ds";

export function ShareReport() {
  const [open, setOpen] = useState(false);
  const [email, setEmail] = useState("");
  const [tried, setTried] = useState(false);
  const [sent, setSent] = useState(false);
  const valid = email.includes("@");

  function start() {
    setEmail("");
    setTried(false);
    setSent(false);
    setOpen(true);
  }

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!valid) return;
    setOpen(false);
    setSent(true);
  }

  return (
    <div>
      <Button size="sm" onClick={start}>Share report</Button>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="Share report"
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button type="submit" form="share-form">Send report</Button>
          </>
        }
      >
        <form id="share-form" noValidate onSubmit={send}>
          <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={tried && !valid ? "Enter an email address" : undefined} />
        </form>
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Report sent" />
    </div>
  );
}
