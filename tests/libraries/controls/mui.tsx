import { useState } from "react";
import { Button, Checkbox, FormControlLabel, IconButton, Radio, RadioGroup, Switch, Tab, Tabs, TextField, ToggleButton, ToggleButtonGroup, Tooltip } from "@mui/material";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  const [password, setPassword] = useState("");
  const error = password.length > 0 && password.length < 8 ? "Too short" : undefined;
  const [shown, setShown] = useState(false);
  const [tab, setTab] = useState("overview");
  return (
    <main>
      <FormControlLabel required label="I agree" control={<Checkbox />} />
      <Switch slotProps={{ input: { "aria-label": "Alerts" } }} />
      <RadioGroup><FormControlLabel value="post" label="By post" control={<Radio />} /></RadioGroup>
      <ToggleButtonGroup exclusive aria-label="Period" value={period} onChange={(_, value) => setPeriod(value)}>{periods.map((one) => <ToggleButton key={one} value={one}>{one}</ToggleButton>)}</ToggleButtonGroup>
      <Tabs value={tab} onChange={(_, value) => setTab(value)}><Tab value="overview" label="Overview" /><Tab value="billing" label="Billing" /></Tabs>
      <p>{tab === "billing" ? "Your invoices" : "At a glance"}</p>
      <Tooltip describeChild title="Opens the manual"><Button>Help</Button></Tooltip>
      <TextField required label="Password" type={shown ? "text" : "password"} onChange={(event) => setPassword(event.target.value)} error={!!error} helperText={error} slotProps={{ input: { endAdornment: <IconButton aria-label="Show password" onClick={() => setShown(true)}>*</IconButton> } }} />
      <p>Showing {period}</p>
    </main>
  );
}
