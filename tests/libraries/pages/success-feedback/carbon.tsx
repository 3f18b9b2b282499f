import { useState } from "react";
import { Button, ComboBox, Content, Form, Heading, Stack, TextArea, ToastNotification } from "@carbon/react";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const form = useMessage(setNotice);
  return (
    <Content><Stack gap={6}>
      <Heading>Contact support</Heading>
      <p>{replyTime}</p>
      <Form noValidate onSubmit={form.send}><Stack gap={5}>
        <ComboBox id="topic" titleText="Topic" items={topics} selectedItem={form.topic} onChange={({ selectedItem }) => selectedItem && form.setTopic(selectedItem)} />
        <TextArea id="message" labelText="Message" value={form.message} onChange={(event) => form.setMessage(event.target.value)} invalid={!!form.error} invalidText={form.error} />
        <Button type="submit">Send to support</Button>
      </Stack></Form>
      {notice && <ToastNotification kind="success" title={notice} aria-label="Dismiss" timeout={6000} onClose={() => setNotice("")} />}
    </Stack></Content>
  );
}
