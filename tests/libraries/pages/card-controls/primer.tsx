import { useState } from "react";
import { Banner, Button, FormControl, Heading, ProgressBar, Stack, Text, TextInput, ToggleSwitch } from "@primer/react";
import { useCard } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const card = useCard(setNotice);
  return (
    <Stack as="main" padding="spacious">
      <Heading as="h1">Card controls</Heading>
      <Text>{card.details}</Text>
      {card.frozen && <Banner variant="warning" title="Your card is frozen" />}
      <Stack direction="horizontal" justify="space-between"><Text id="freeze">Freeze card</Text><ToggleSwitch aria-labelledby="freeze" checked={card.frozen} onClick={() => card.setFrozen(!card.frozen)} /></Stack>
      {card.ways.map((way) => (
        <Stack key={way.id} direction="horizontal" justify="space-between"><Text id={way.id}>{way.name}</Text><ToggleSwitch aria-labelledby={way.id} checked={way.enabled} disabled={card.frozen} onClick={() => card.toggle(way.id)} /></Stack>
      ))}
      <Text>{card.spent}</Text>
      <ProgressBar progress={card.percent} aria-label="Spent this month" />
      <Stack as="form" noValidate onSubmit={card.save}>
        <FormControl required>
          <FormControl.Label>Monthly limit</FormControl.Label>
          <TextInput leadingVisual="€" value={card.draft} onChange={(event) => card.setDraft(event.target.value)} />
          {card.error && <FormControl.Validation variant="error">{card.error}</FormControl.Validation>}
        </FormControl>
        <Button type="submit" variant="primary">Save limit</Button>
      </Stack>
      {notice && <Banner variant="success" title={notice} onDismiss={() => setNotice("")} />}
    </Stack>
  );
}
