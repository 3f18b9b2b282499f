import { useState } from "react";
import { Box, Button, Card, CardContent, Checkbox, Chip, Container, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle, FormControl, FormControlLabel, FormLabel, Radio, RadioGroup, Stack, TextField, Typography } from "@mui/material";
import { festival } from "../fixtures/data";
import { options, useOrder } from "./state";

export default function Page() {
  const order = useOrder();
  const [held, setHeld] = useState(false);
  return (
    <main>
      <Box component="header" sx={(theme) => ({ px: 2, py: 6, textAlign: "center", color: "error.contrastText", background: `linear-gradient(to right, ${theme.palette.warning.dark}, ${theme.palette.error.dark})` })}>
        <Chip label="SELLING FAST" color="warning" sx={{ transform: "rotate(-4deg)" }} />
        <Typography variant="h3" component="h1">Lowtide Festival</Typography>
        <Typography>{festival.dates} · {festival.place}</Typography>
      </Box>
      <Container maxWidth="sm" sx={{ mt: -3, pb: 5 }}>
        <Card elevation={12}>
          <CardContent>
            <Stack spacing={2}>
              <FormControl>
                <FormLabel id="ticket">Ticket</FormLabel>
                <RadioGroup aria-labelledby="ticket" name="ticket" value={order.id} onChange={(_, id) => order.setId(id)}>
                  {options.map(({ id, label }) => <FormControlLabel key={id} value={id} label={label} control={<Radio />} />)}
                </RadioGroup>
              </FormControl>
              <TextField label="Quantity" type="number" value={order.quantity} onChange={(event) => order.setQuantity(event.target.value)} error={!!order.error} helperText={order.error} slotProps={{ htmlInput: { min: 1, max: 6 } }} />
              <div>
                <Typography color="textSecondary">Total</Typography>
                <Typography variant="h2" component="p">{order.total}</Typography>
              </div>
              <FormControlLabel label="I am 18 or over" control={<Checkbox checked={order.adult} onChange={(_, on) => order.setAdult(on)} />} />
              <Button variant="contained" color="warning" size="large" disabled={!order.ready} onClick={() => setHeld(true)}>Get tickets</Button>
            </Stack>
          </CardContent>
        </Card>
      </Container>
      <Dialog open={held} onClose={() => setHeld(false)} aria-labelledby="held">
        <DialogTitle id="held">Your tickets are held</DialogTitle>
        <DialogContent><DialogContentText>{order.summary}</DialogContentText></DialogContent>
        <DialogActions><Button onClick={() => setHeld(false)}>Change order</Button></DialogActions>
      </Dialog>
    </main>
  );
}
