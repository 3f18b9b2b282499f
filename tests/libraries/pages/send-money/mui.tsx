import { Alert, Button, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle, FormControl, FormControlLabel, FormLabel, MenuItem, Radio, RadioGroup, Stack, TextField, Typography } from "@mui/material";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <Stack component="main" spacing={2} sx={{ p: 3 }}>
      <Typography variant="h4" component="h1">Send money</Typography>
      <Typography>{balance}</Typography>
      {form.sent && <Alert severity="success">Transfer sent</Alert>}
      <Stack component="form" spacing={2} noValidate onSubmit={form.review}>
        <TextField select required label="Recipient" value={form.recipient} onChange={(event) => form.setRecipient(event.target.value)} error={!!form.errors.recipient} helperText={form.errors.recipient}>
          {payees.map(({ value, label }) => <MenuItem key={value} value={value}>{label}</MenuItem>)}
        </TextField>
        <TextField required label="Amount" value={form.amount} onChange={(event) => form.setAmount(event.target.value)} error={!!form.errors.amount} helperText={form.errors.amount} />
        <TextField label="Reference" />
        <FormControl>
          <FormLabel id="speed">Speed</FormLabel>
          <RadioGroup aria-labelledby="speed" value={form.speed} onChange={(_, value) => form.setSpeed(value)}>
            {choices.map(({ value, label }) => <FormControlLabel key={value} value={value} label={label} control={<Radio />} />)}
          </RadioGroup>
        </FormControl>
        <Button type="submit" variant="contained">Review transfer</Button>
      </Stack>
      <Dialog open={form.open} onClose={form.back}>
        <DialogTitle>Confirm transfer</DialogTitle>
        <DialogContent><DialogContentText>{form.summary}</DialogContentText></DialogContent>
        <DialogActions><Button onClick={form.back}>Go back</Button><Button variant="contained" onClick={form.send}>Send now</Button></DialogActions>
      </Dialog>
    </Stack>
  );
}
