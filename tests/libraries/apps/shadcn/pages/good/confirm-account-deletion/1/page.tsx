"use client";

import { useState } from "react";
import { CircleCheck } from "lucide-react";
import { Alert, AlertTitle } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardDescription, CardFooter, CardHeader, CardTitle } from "@/components/ui/card";
import { Dialog, DialogClose, DialogContent, DialogDescription, DialogFooter, DialogHeader, DialogTitle } from "@/components/ui/dialog";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-6 p-6">
      <h1 className="text-2xl font-semibold">Account settings</h1>
      {deleted ? <Alert><CircleCheck /><AlertTitle>Your account has been deleted</AlertTitle></Alert> : (
        <Card>
          <CardHeader><CardTitle>{account.name}</CardTitle><CardDescription>{account.email}</CardDescription></CardHeader>
          <CardContent><ul className="list-disc pl-5 text-sm text-muted-foreground">{consequences.map((c) => <li key={c}>{c}</li>)}</ul></CardContent>
          <CardFooter><Button variant="destructive" onClick={() => setOpen(true)}>Delete account</Button></CardFooter>
        </Card>
      )}
      <Dialog open={open} onOpenChange={setOpen}>
        <DialogContent>
          <DialogHeader><DialogTitle>Delete this account?</DialogTitle><DialogDescription>This cannot be undone.</DialogDescription></DialogHeader>
          <DialogFooter><DialogClose asChild><Button variant="outline">Keep account</Button></DialogClose><Button variant="destructive" onClick={confirm}>Delete permanently</Button></DialogFooter>
        </DialogContent>
      </Dialog>
    </main>
  );
}
