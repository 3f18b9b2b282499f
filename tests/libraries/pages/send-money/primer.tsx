import { Banner, Button, Dialog, FormControl, Heading, Radio, RadioGroup, Select, Stack, Text, TextInput } from "@primer/react";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <Stack as="main" padding="spacious">
      <Heading as="h1">Send money</Heading>
      <Text>{balance}</Text>
      {form.sent && <Banner variant="success" title="Transfer sent" />}
      <Stack as="form" noValidate onSubmit={form.review}>
        <FormControl required>
          <FormControl.Label>Recipient</FormControl.Label>
          <Select placeholder="Select" defaultValue="" onChange={(event) => form.setRecipient(event.target.value)}>{payees.map(({ value, label }) => <Select.Option key={value} value={value}>{label}</Select.Option>)}</Select>
          {form.errors.recipient && <FormControl.Validation variant="error">{form.errors.recipient}</FormControl.Validation>}
        </FormControl>
        <FormControl required>
          <FormControl.Label>Amount</FormControl.Label>
          <TextInput value={form.amount} onChange={(event) => form.setAmount(event.target.value)} />
          {form.errors.amount && <FormControl.Validation variant="error">{form.errors.amount}</FormControl.Validation>}
        </FormControl>
        <FormControl><FormControl.Label>Reference</FormControl.Label><TextInput /></FormControl>
        <RadioGroup name="speed" onChange={(value) => value && form.setSpeed(value)}>
          <RadioGroup.Label>Speed</RadioGroup.Label>
          {choices.map(({ value, label }) => <FormControl key={value}><Radio value={value} checked={value === form.speed} /><FormControl.Label>{label}</FormControl.Label></FormControl>)}
        </RadioGroup>
        <Button type="submit" variant="primary">Review transfer</Button>
      </Stack>
      {form.open && <Dialog title="Confirm transfer" onClose={form.back} footerButtons={[{ content: "Go back", onClick: form.back }, { content: "Send now", buttonType: "primary", onClick: form.send }]}>{form.summary}</Dialog>}
    </Stack>
  );
}
