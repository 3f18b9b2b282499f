import { useState } from "react";
import { Button, Checkbox, Field, Input, Radio, RadioGroup, Switch, Tab, TabList, Tooltip } from "@fluentui/react-components";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  const [shown, setShown] = useState(false);
  const [tab, setTab] = useState("overview");
  return (
    <main>
      <Checkbox required label="I agree" />
      <Switch aria-label="Alerts" />
      <RadioGroup><Radio value="post" label="By post" /></RadioGroup>
      <TabList aria-label="Period" selectedValue={period} onTabSelect={(_, { value }) => setPeriod(String(value))}>{periods.map((one) => <Tab key={one} value={one}>{one}</Tab>)}</TabList>
      <TabList selectedValue={tab} onTabSelect={(_, { value }) => setTab(String(value))}><Tab value="overview">Overview</Tab><Tab value="billing">Billing</Tab></TabList>
      <p>{tab === "billing" ? "Your invoices" : "At a glance"}</p>
      <Tooltip relationship="description" content="Opens the manual"><Button>Help</Button></Tooltip>
      <Field required label="Password" validationMessage={error}><Input type={shown ? "text" : "password"} onChange={(event) => setPassword(event.target.value)} contentAfter={<Button appearance="transparent" onClick={() => setShown(true)}>Show password</Button>} /></Field>
      <p>Showing {period}</p>
    </main>
  );
}
