import { Alert, Button, Dialog, Field, HStack, Heading, Input, Portal, RadioGroup, Select, Stack, Text, createListCollection } from "@chakra-ui/react";
import { balance, choices, payees, useTransfer } from "./state";

const collection = createListCollection({ items: payees });

export default function Page() {
  const form = useTransfer();
  return (
    <Stack as="main" gap="4" p="6">
      <Heading as="h1" size="2xl">Send money</Heading>
      <Text>{balance}</Text>
      {form.sent && <Alert.Root status="success"><Alert.Indicator /><Alert.Title>Transfer sent</Alert.Title></Alert.Root>}
      <Stack as="form" gap="4" onSubmit={form.review}>
        <Field.Root invalid={!!form.errors.recipient}>
          <Select.Root collection={collection} value={form.recipient ? [form.recipient] : []} onValueChange={({ value }) => form.setRecipient(value[0])}>
            <Select.HiddenSelect />
            <Select.Label>Recipient</Select.Label>
            <Select.Control><Select.Trigger><Select.ValueText placeholder="Select" /></Select.Trigger><Select.IndicatorGroup><Select.Indicator /></Select.IndicatorGroup></Select.Control>
            <Portal><Select.Positioner><Select.Content>{payees.map((item) => <Select.Item key={item.value} item={item}>{item.label}<Select.ItemIndicator /></Select.Item>)}</Select.Content></Select.Positioner></Portal>
          </Select.Root>
          <Field.ErrorText>{form.errors.recipient}</Field.ErrorText>
        </Field.Root>
        <Field.Root invalid={!!form.errors.amount}>
          <Field.Label>Amount</Field.Label>
          <Input value={form.amount} onChange={(event) => form.setAmount(event.target.value)} />
          <Field.ErrorText>{form.errors.amount}</Field.ErrorText>
        </Field.Root>
        <Field.Root><Field.Label>Reference</Field.Label><Input /></Field.Root>
        <RadioGroup.Root value={form.speed} onValueChange={({ value }) => value && form.setSpeed(value)}>
          <RadioGroup.Label>Speed</RadioGroup.Label>
          <HStack gap="6">{choices.map(({ value, label }) => <RadioGroup.Item key={value} value={value}><RadioGroup.ItemHiddenInput /><RadioGroup.ItemIndicator /><RadioGroup.ItemText>{label}</RadioGroup.ItemText></RadioGroup.Item>)}</HStack>
        </RadioGroup.Root>
        <Button type="submit">Review transfer</Button>
      </Stack>
      <Dialog.Root open={form.open} onOpenChange={form.back}>
        <Portal><Dialog.Backdrop /><Dialog.Positioner><Dialog.Content>
          <Dialog.Header><Dialog.Title>Confirm transfer</Dialog.Title></Dialog.Header>
          <Dialog.Body>{form.summary}</Dialog.Body>
          <Dialog.Footer><Button variant="outline" onClick={form.back}>Go back</Button><Button onClick={form.send}>Send now</Button></Dialog.Footer>
        </Dialog.Content></Dialog.Positioner></Portal>
      </Dialog.Root>
    </Stack>
  );
}
