import { Button, Field, Heading, NativeSelect, Portal, Stack, Text, Textarea, Toast, Toaster, createToaster } from "@chakra-ui/react";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

const toaster = createToaster({ placement: "bottom-end" });

export default function Page() {
  const form = useMessage((title) => toaster.success({ title, duration: 6000 }));
  return (
    <Stack as="main" gap="4" p="6">
      <Heading as="h1" size="2xl">Contact support</Heading>
      <Text>{replyTime}</Text>
      <Stack as="form" gap="4" onSubmit={form.send}>
        <Field.Root>
          <Field.Label>Topic</Field.Label>
          <NativeSelect.Root><NativeSelect.Field value={form.topic} onChange={(event) => form.setTopic(event.target.value)}>{topics.map((topic) => <option key={topic}>{topic}</option>)}</NativeSelect.Field><NativeSelect.Indicator /></NativeSelect.Root>
        </Field.Root>
        <Field.Root invalid={!!form.error}>
          <Field.Label>Message</Field.Label>
          <Textarea value={form.message} onChange={(event) => form.setMessage(event.target.value)} />
          <Field.ErrorText>{form.error}</Field.ErrorText>
        </Field.Root>
        <Button type="submit">Send to support</Button>
      </Stack>
      <Portal>
        <Toaster toaster={toaster}>
          {(toast) => <Toast.Root width={{ md: "sm" }}><Toast.Indicator /><Toast.Title>{toast.title}</Toast.Title><Toast.CloseTrigger /></Toast.Root>}
        </Toaster>
      </Portal>
    </Stack>
  );
}
