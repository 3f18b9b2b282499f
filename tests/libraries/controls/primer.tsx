import { useState } from "react";
import { Button, Checkbox, FormControl, Radio, RadioGroup, SegmentedControl, Stack, Text, TextInput, ToggleSwitch, Tooltip, UnderlineNav } from "@primer/react";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  const [shown, setShown] = useState(false);
  const [tab, setTab] = useState("overview");
  return (
    <Stack as="main">
      <FormControl><Checkbox /><FormControl.Label>I agree</FormControl.Label></FormControl>
      <Text id="alerts">Alerts</Text><ToggleSwitch aria-labelledby="alerts" />
      <RadioGroup name="way"><RadioGroup.Label>Send</RadioGroup.Label><FormControl><Radio value="post" /><FormControl.Label>By post</FormControl.Label></FormControl></RadioGroup>
      <SegmentedControl aria-label="Period" onChange={(index) => setPeriod(periods[index])}>{periods.map((one) => <SegmentedControl.Button key={one} selected={one === period}>{one}</SegmentedControl.Button>)}</SegmentedControl>
      <UnderlineNav aria-label="Sections">
        <UnderlineNav.Item aria-current={tab === "overview" ? "page" : undefined} onSelect={() => setTab("overview")}>Overview</UnderlineNav.Item>
        <UnderlineNav.Item aria-current={tab === "billing" ? "page" : undefined} onSelect={() => setTab("billing")}>Billing</UnderlineNav.Item>
      </UnderlineNav>
      <p>{tab === "billing" ? "Your invoices" : "At a glance"}</p>
      <Tooltip text="Opens the manual"><Button>Help</Button></Tooltip>
      <FormControl required>
        <FormControl.Label>Password</FormControl.Label>
        <TextInput type={shown ? "text" : "password"} onChange={(event) => setPassword(event.target.value)} trailingAction={<TextInput.Action onClick={() => setShown(true)}>Show password</TextInput.Action>} />
        {error && <FormControl.Validation variant="error">{error}</FormControl.Validation>}
      </FormControl>
      <p>Showing {period}</p>
    </Stack>
  );
}
