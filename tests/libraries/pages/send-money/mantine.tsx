import { Alert, Button, Group, Modal, NumberInput, Radio, Select, Stack, Text, TextInput, Title } from "@mantine/core";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <Stack component="main" p="lg">
      <Title order={1}>Send money</Title>
      <Text>{balance}</Text>
      {form.sent && <Alert color="green" title="Transfer sent" />}
      <form noValidate onSubmit={form.review}>
        <Stack>
          <Select withAsterisk label="Recipient" data={payees} value={form.recipient || null} onChange={(value) => form.setRecipient(value ?? "")} error={form.errors.recipient} />
          <NumberInput withAsterisk label="Amount" thousandSeparator="," value={form.amount} onChange={(value) => form.setAmount(String(value))} error={form.errors.amount} />
          <TextInput label="Reference" description="Shown on their statement" />
          <Radio.Group label="Speed" value={form.speed} onChange={form.setSpeed}>
            <Group mt="xs">{choices.map(({ value, label }) => <Radio key={value} value={value} label={label} />)}</Group>
          </Radio.Group>
          <Button type="submit">Review transfer</Button>
        </Stack>
      </form>
      <Modal opened={form.open} onClose={form.back} title="Confirm transfer" closeButtonProps={{ "aria-label": "Close" }}>
        <Text>{form.summary}</Text>
        <Group justify="flex-end" mt="md"><Button variant="default" onClick={form.back}>Go back</Button><Button onClick={form.send}>Send now</Button></Group>
      </Modal>
    </Stack>
  );
}
