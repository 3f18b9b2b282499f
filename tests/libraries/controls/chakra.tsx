import { useState } from "react";
import { Button, Checkbox, Field, Input, RadioCard, SegmentGroup, Switch, Tabs, Tooltip } from "@chakra-ui/react";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  const [shown, setShown] = useState(false);
  return (
    <main>
      <Checkbox.Root><Checkbox.HiddenInput /><Checkbox.Control /><Checkbox.Label>I agree</Checkbox.Label></Checkbox.Root>
      <Switch.Root><Switch.HiddenInput /><Switch.Control /><Switch.Label>Alerts</Switch.Label></Switch.Root>
      <RadioCard.Root><RadioCard.Item value="post"><RadioCard.ItemHiddenInput /><RadioCard.ItemControl><RadioCard.ItemText>By post</RadioCard.ItemText></RadioCard.ItemControl></RadioCard.Item></RadioCard.Root>
      <SegmentGroup.Root aria-label="Period" value={period} onValueChange={({ value }) => setPeriod(value ?? "")}><SegmentGroup.Indicator /><SegmentGroup.Items items={periods} /></SegmentGroup.Root>
      <Tabs.Root defaultValue="overview">
        <Tabs.List><Tabs.Trigger value="overview">Overview</Tabs.Trigger><Tabs.Trigger value="billing">Billing</Tabs.Trigger></Tabs.List>
        <Tabs.Content value="overview">At a glance</Tabs.Content><Tabs.Content value="billing">Your invoices</Tabs.Content>
      </Tabs.Root>
      <Tooltip.Root><Tooltip.Trigger asChild><Button>Help</Button></Tooltip.Trigger><Tooltip.Positioner><Tooltip.Content>Opens the manual</Tooltip.Content></Tooltip.Positioner></Tooltip.Root>
      <Field.Root required invalid={!!error}><Field.Label>Password <Field.RequiredIndicator /></Field.Label><Input type={shown ? "text" : "password"} onChange={(event) => setPassword(event.target.value)} /><Field.ErrorText>{error}</Field.ErrorText></Field.Root>
      <Button onClick={() => setShown(true)}>Show password</Button>
      <p>Showing {period}</p>
    </main>
  );
}
