import { useState } from "react";
import { ActionList, ActionMenu, Banner, Button, FormControl, Heading, Stack, Text, Textarea } from "@primer/react";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const form = useMessage(setNotice);
  return (
    <Stack as="main" padding="spacious">
      <Heading as="h1">Contact support</Heading>
      <Text>{replyTime}</Text>
      <div role="status">{notice && <Banner variant="success" title={notice} onDismiss={() => setNotice("")} />}</div>
      <Stack as="form" noValidate onSubmit={form.send}>
        <ActionMenu>
          <ActionMenu.Button>Topic: {form.topic}</ActionMenu.Button>
          <ActionMenu.Overlay><ActionList selectionVariant="single">{topics.map((topic) => <ActionList.Item key={topic} selected={topic === form.topic} onSelect={() => form.setTopic(topic)}>{topic}</ActionList.Item>)}</ActionList></ActionMenu.Overlay>
        </ActionMenu>
        <FormControl>
          <FormControl.Label>Message</FormControl.Label>
          <Textarea block value={form.message} onChange={(event) => form.setMessage(event.target.value)} />
          {form.error && <FormControl.Validation variant="error">{form.error}</FormControl.Validation>}
        </FormControl>
        <Button type="submit" variant="primary">Send to support</Button>
      </Stack>
    </Stack>
  );
}
