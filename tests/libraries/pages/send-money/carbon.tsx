import { Button, Content, Dropdown, Form, Heading, InlineNotification, Modal, RadioButton, RadioButtonGroup, Stack, TextInput } from "@carbon/react";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <Content><Stack gap={6}>
      <Heading>Send money</Heading>
      <p>{balance}</p>
      {form.sent && <InlineNotification kind="success" title="Transfer sent" hideCloseButton />}
      <Form noValidate onSubmit={form.review}><Stack gap={5}>
        <Dropdown id="recipient" titleText="Recipient" label="Select" items={payees} itemToString={(item) => item?.label ?? ""} onChange={({ selectedItem }) => form.setRecipient(selectedItem?.value ?? "")} invalid={!!form.errors.recipient} invalidText={form.errors.recipient} />
        <TextInput id="amount" labelText="Amount" value={form.amount} onChange={(event) => form.setAmount(event.target.value)} invalid={!!form.errors.amount} invalidText={form.errors.amount} />
        <TextInput id="reference" labelText="Reference (optional)" />
        <RadioButtonGroup name="speed" legendText="Speed" orientation="vertical" valueSelected={form.speed} onChange={(value) => form.setSpeed(String(value))}>
          {choices.map(({ value, label }) => <RadioButton key={value} id={value} value={value} labelText={label} />)}
        </RadioButtonGroup>
        <Button type="submit">Review transfer</Button>
      </Stack></Form>
      <Modal open={form.open} modalHeading="Confirm transfer" primaryButtonText="Send now" secondaryButtonText="Go back" onRequestClose={form.back} onRequestSubmit={form.send}><p>{form.summary}</p></Modal>
    </Stack></Content>
  );
}
