import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogContent, DialogTitle } from "@/components/ui/dialog";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false); // M: state with no "use client"
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  return (
    <main>
      <h1 className="text-[#333333]">Account settings</h1>{/* M: hex */}
      <p className="p-[13px]">{account.name}</p>{/* M: px */}
      <p className="text-subtle-foreground">{account.email}</p>{/* M: invented token */}
      <div className="bg-gray-100">{consequences.map((c) => <p key={c}>{c}</p>)}</div>{/* M: palette shade */}
      <span className="inline-flex items-center rounded-full bg-secondary px-2 py-0.5 text-xs font-medium">Pro</span>{/* M: hand-made badge */}
      {deleted ? <p>Your account has been deleted</p> :
        <Button variant="danger" onClick={() => setOpen(true)}>Delete account</Button>}{/* M: invented variant */}
      <Dialog open={open} onOpenChange={setOpen}><DialogContent><DialogTitle>Delete this account?</DialogTitle>
        <button onClick={() => setOpen(false)}>Keep account</button>{/* M: native button */}
        <Button className="rounded-full bg-destructive" onClick={confirm}>Delete permanently</Button>{/* M: restyled */}
      </DialogContent></Dialog>
    </main>
  );
}
