import { useState } from "react";
import { Alert, Autocomplete, Button, Snackbar, Stack, TextField, Typography } from "@mui/material";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const [notice, setNotice] = useState("");
  const form = useMessage(setNotice);
  return (
    <Stack component="main" spacing={2} sx={{ p: 3 }}>
      <Typography variant="h4" component="h1">Contact support</Typography>
      <Typography>{replyTime}</Typography>
      <Stack component="form" spacing={2} noValidate onSubmit={form.send}>
        <Autocomplete disableClearable options={topics} value={form.topic} onChange={(_, topic) => form.setTopic(topic)} renderInput={(params) => <TextField {...params} label="Topic" />} />
        <TextField multiline minRows={4} label="Message" value={form.message} onChange={(event) => form.setMessage(event.target.value)} error={!!form.error} helperText={form.error} />
        <Button type="submit" variant="contained">Send to support</Button>
      </Stack>
      <Snackbar open={!!notice} autoHideDuration={6000} onClose={() => setNotice("")}>
        <Alert severity="success" closeText="Dismiss" onClose={() => setNotice("")}>Message sent</Alert>
      </Snackbar>
    </Stack>
  );
}
