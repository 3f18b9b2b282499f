import { Alert, Button, Card, Field, Heading, NumberInput, Portal, Progress, Stack, Switch, Toast, Toaster, createToaster } from "@chakra-ui/react";
import { useCard } from "./state";

const toaster = createToaster({ placement: "bottom-end" });

export default function Page() {
  const card = useCard((title) => toaster.success({ title }));
  return (
    <Stack as="main" gap="4" p="6">
      <Heading as="h1" size="2xl">Card controls</Heading>
      <Card.Root><Card.Body><Card.Description>{card.details}</Card.Description></Card.Body></Card.Root>
      {card.frozen && <Alert.Root status="warning"><Alert.Indicator /><Alert.Title>Your card is frozen</Alert.Title></Alert.Root>}
      <Switch.Root checked={card.frozen} onCheckedChange={({ checked }) => card.setFrozen(checked)}><Switch.HiddenInput /><Switch.Control /><Switch.Label>Freeze card</Switch.Label></Switch.Root>
      {card.ways.map((way) => (
        <Switch.Root key={way.id} checked={way.enabled} disabled={card.frozen} onCheckedChange={() => card.toggle(way.id)}><Switch.HiddenInput /><Switch.Control /><Switch.Label>{way.name}</Switch.Label></Switch.Root>
      ))}
      <Progress.Root value={card.percent}><Progress.Label>{card.spent}</Progress.Label><Progress.Track><Progress.Range /></Progress.Track></Progress.Root>
      <form noValidate onSubmit={card.save}>
        <Field.Root required invalid={!!card.error}>
          <Field.Label>Monthly limit <Field.RequiredIndicator /></Field.Label>
          <NumberInput.Root value={card.draft} onValueChange={({ value }) => card.setDraft(value)}><NumberInput.Control /><NumberInput.Input /></NumberInput.Root>
          <Field.ErrorText>{card.error}</Field.ErrorText>
        </Field.Root>
        <Button type="submit" mt="4">Save limit</Button>
      </form>
      <Portal>
        <Toaster toaster={toaster}>
          {(toast) => <Toast.Root width={{ md: "sm" }}><Toast.Indicator /><Toast.Title>{toast.title}</Toast.Title></Toast.Root>}
        </Toaster>
      </Portal>
    </Stack>
  );
}
