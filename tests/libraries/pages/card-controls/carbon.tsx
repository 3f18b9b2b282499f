import { useState } from "react";
import { Button, Content, Form, Heading, InlineNotification, NumberInput, ProgressBar, Stack, Tile, ToastNotification, Toggle } from "@carbon/react";
import { useCard } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const card = useCard(setNotice);
  return (
    <Content><Stack gap={6}>
      <Heading>Card controls</Heading>
      <Tile>{card.details}</Tile>
      {card.frozen && <InlineNotification kind="warning" title="Your card is frozen" hideCloseButton />}
      <Toggle id="freeze" labelText="Freeze card" toggled={card.frozen} onToggle={card.setFrozen} />
      {card.ways.map((way) => <Toggle key={way.id} id={way.id} labelText={way.name} toggled={way.enabled} disabled={card.frozen} onToggle={() => card.toggle(way.id)} />)}
      <ProgressBar label={card.spent} value={card.percent} />
      <Form noValidate onSubmit={card.save}><Stack gap={5}>
        <NumberInput id="limit" label="Monthly limit" allowEmpty value={card.draft} onChange={(_, { value }) => card.setDraft(String(value))} invalid={!!card.error} invalidText={card.error} />
        <Button type="submit">Save limit</Button>
      </Stack></Form>
      {notice && <ToastNotification kind="success" title={notice} timeout={6000} onClose={() => setNotice("")} />}
    </Stack></Content>
  );
}
