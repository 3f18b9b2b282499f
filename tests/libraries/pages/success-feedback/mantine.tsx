import { useState } from "react";
import { Button, Notification, Select, Stack, Text, Textarea, Title } from "@mantine/core";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const form = useMessage(setNotice);
  return (
    <Stack component="main" p="lg">
      <Title order={1}>Contact support</Title>
      <Text>{replyTime}</Text>
      <form noValidate onSubmit={form.send}>
        <Select searchable label="Topic" data={topics} value={form.topic} onChange={(topic) => topic && form.setTopic(topic)} />
        <Textarea autosize minRows={4} mt="md" label="Message" value={form.message} onChange={(event) => form.setMessage(event.currentTarget.value)} error={form.error} />
        <Button type="submit" mt="md">Send to support</Button>
      </form>
      {notice && <Notification color="green" title={notice} onClose={() => setNotice("")} closeButtonProps={{ "aria-label": "Dismiss" }} />}
    </Stack>
  );
}
