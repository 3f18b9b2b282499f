import { useState } from "react";
import { Button, Checkbox, ContentSwitcher, PasswordInput, RadioButton, RadioButtonGroup, Switch, Tab, TabList, TabPanel, TabPanels, Tabs, Toggle, Tooltip } from "@carbon/react";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  return (
    <main>
      <Checkbox id="agree" labelText="I agree" />
      <Toggle id="alerts" labelText="Alerts" />
      <RadioButtonGroup name="way" legendText="Send"><RadioButton id="post" value="post" labelText="By post" /></RadioButtonGroup>
      <ContentSwitcher aria-label="Period" size="md" selectedIndex={periods.indexOf(period)} onChange={({ name }) => setPeriod(String(name))}>{periods.map((one) => <Switch key={one} name={one} text={one} />)}</ContentSwitcher>
      <Tabs>
        <TabList aria-label="Sections"><Tab>Overview</Tab><Tab>Billing</Tab></TabList>
        <TabPanels><TabPanel>At a glance</TabPanel><TabPanel>Your invoices</TabPanel></TabPanels>
      </Tabs>
      <Tooltip align="right" description="Opens the manual"><Button>Help</Button></Tooltip>
      <PasswordInput id="password" labelText="Password" onChange={(event) => setPassword(event.target.value)} invalid={!!error} invalidText={error} />
      <p>Showing {period}</p>
    </main>
  );
}
