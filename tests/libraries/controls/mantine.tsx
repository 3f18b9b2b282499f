import { useState } from "react";
import { Button, Checkbox, Chip, Input, PasswordInput, SegmentedControl, Switch, Tabs, Tooltip } from "@mantine/core";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  return (
    <main>
      <Checkbox label="I agree" />
      <Switch aria-label="Alerts" />
      <Chip type="radio">By post</Chip>
      <Input.Wrapper label="Period"><SegmentedControl data={periods} value={period} onChange={setPeriod} /></Input.Wrapper>
      <Tabs defaultValue="overview">
        <Tabs.List><Tabs.Tab value="overview">Overview</Tabs.Tab><Tabs.Tab value="billing">Billing</Tabs.Tab></Tabs.List>
        <Tabs.Panel value="overview">At a glance</Tabs.Panel><Tabs.Panel value="billing">Your invoices</Tabs.Panel>
      </Tabs>
      <Tooltip label="Opens the manual"><Button>Help</Button></Tooltip>
      <PasswordInput withAsterisk label="Password" onChange={(event) => setPassword(event.target.value)} error={error} visibilityToggleButtonProps={{ "aria-label": "Show password" }} />
      <p>Showing {period}</p>
    </main>
  );
}
