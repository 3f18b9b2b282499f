import { useState } from "react";
import { Alert, Button, Card, CardContent, FormControlLabel, FormGroup, LinearProgress, Snackbar, Stack, Switch, TextField, Typography } from "@mui/material";
import { useCard } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const card = useCard(setNotice);
  return (
    <Stack component="main" spacing={2} sx={{ p: 3 }}>
      <Typography variant="h4" component="h1">Card controls</Typography>
      <Card variant="outlined"><CardContent><Typography>{card.details}</Typography></CardContent></Card>
      {card.frozen && <Alert severity="warning">Your card is frozen</Alert>}
      <FormGroup>
        <FormControlLabel label="Freeze card" control={<Switch checked={card.frozen} onChange={(_, on) => card.setFrozen(on)} />} />
        {card.ways.map((way) => <FormControlLabel key={way.id} label={way.name} disabled={card.frozen} control={<Switch checked={way.enabled} onChange={() => card.toggle(way.id)} />} />)}
      </FormGroup>
      <Typography id="spent" color="textSecondary">{card.spent}</Typography>
      <LinearProgress variant="determinate" value={card.percent} aria-labelledby="spent" />
      <Stack component="form" spacing={2} noValidate onSubmit={card.save}>
        <TextField required label="Monthly limit" value={card.draft} onChange={(event) => card.setDraft(event.target.value)} error={!!card.error} helperText={card.error} />
        <Button type="submit" variant="contained">Save limit</Button>
      </Stack>
      <Snackbar open={!!notice} autoHideDuration={6000} onClose={() => setNotice("")} message={notice} />
    </Stack>
  );
}
