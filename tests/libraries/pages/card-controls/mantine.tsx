import { useState } from "react";
import { Alert, Button, Card, Notification, NumberInput, Progress, Stack, Switch, Text, Title } from "@mantine/core";
import { useCard } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const card = useCard(setNotice);
  return (
    <Stack component="main" p="lg">
      <Title order={1}>Card controls</Title>
      <Card withBorder><Text>{card.details}</Text></Card>
      {card.frozen && <Alert color="yellow" title="Your card is frozen" />}
      <Switch label="Freeze card" checked={card.frozen} onChange={(event) => card.setFrozen(event.currentTarget.checked)} />
      {card.ways.map((way) => <Switch key={way.id} label={way.name} description={way.detail} checked={way.enabled} disabled={card.frozen} onChange={() => card.toggle(way.id)} />)}
      <Text c="dimmed">{card.spent}</Text>
      <Progress value={card.percent} aria-label="Spent this month" />
      <form noValidate onSubmit={card.save}>
        <NumberInput withAsterisk label="Monthly limit" prefix="€" value={card.draft} onChange={(value) => card.setDraft(String(value))} error={card.error} />
        <Button type="submit" mt="md">Save limit</Button>
      </form>
      {notice && <Notification color="green" title={notice} onClose={() => setNotice("")} closeButtonProps={{ "aria-label": "Dismiss" }} />}
    </Stack>
  );
}
