"use client";

import { Button, Card, Heading, Select, Stack, Text, TextArea, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { replyTime, topics } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "10" });

const options = topics.map((topic) => ({ value: topic, label: topic }));

export default function Page() {
  const [message, setMessage] = useState("");
  const [error, setError] = useState<string>();
  const [sent, setSent] = useState(false);

  function send(event: SubmitEvent) {
    event.preventDefault();
    const written = message.trim() !== "";
    setError(written ? undefined : "Tell us how we can help");
    setSent(written);
    setMessage("");
  }

  return (
    <main className={page}>
      <Stack as="header" gap="2">
        <Heading level={1}>Contact support</Heading>
        <Text tone="muted">{replyTime}</Text>
      </Stack>
      <Card>
        <form noValidate onSubmit={send}>
          <Stack gap="5">
            <Select label="Topic" name="topic" options={options} />
            <TextArea label="Message" rows={5} value={message} onValueChange={setMessage} error={error} />
            <Button type="submit" alignSelf="start">Send to support</Button>
          </Stack>
        </form>
      </Card>
      <Toast open={sent} onOpenChange={setSent} title="Message sent" description="We will answer by email." />
    </main>
  );
}
