"use client";

import { Button } from "@/components/ui/button";
import { Label } from "@/components/ui/label";
import { Select, SelectContent, SelectItem, SelectTrigger, SelectValue } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { toast } from "sonner";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const form = useMessage((text) => toast.success(text, { duration: 6000, cancel: { label: "Dismiss", onClick() {} } }));
  return (
    <main className="mx-auto flex max-w-xl flex-col gap-4 p-6">
      <h1 className="text-2xl font-semibold">Contact support</h1>
      <p className="text-muted-foreground">{replyTime}</p>
      <form className="grid gap-3" noValidate onSubmit={form.send}>
        <Label htmlFor="topic">Topic</Label>
        <Select value={form.topic} onValueChange={form.setTopic}>
          <SelectTrigger id="topic"><SelectValue /></SelectTrigger>
          <SelectContent>{topics.map((topic) => <SelectItem key={topic} value={topic}>{topic}</SelectItem>)}</SelectContent>
        </Select>
        <Label htmlFor="message">Message</Label>
        <Textarea id="message" value={form.message} onChange={(event) => form.setMessage(event.target.value)} aria-invalid={!!form.error} />
        <p className="text-sm text-destructive">{form.error}</p>
        <Button type="submit">Send to support</Button>
      </form>
    </main>
  );
}
