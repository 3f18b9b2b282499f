"use client";

import { Alert, Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack, TextField, ToggleButton, ToggleButtonGroup, Typography } from "@mui/material";
import styles from "./kitchen.module.css";
import { levelOf, stations, useKitchen } from "./state";

const tones = { fresh: "success", slow: "warning", late: "error" };

export default function Page() {
  const { served, setServed, open, ...kitchen } = useKitchen();

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
        <Button variant="contained" size="large" disabled={served.length === 0} onClick={() => setServed(served.slice(0, -1))}>Recall last</Button>
      </header>
      <Stack direction="row" spacing={2} useFlexGap sx={{ px: 2.5, pt: 2.5, alignItems: "center", flexWrap: "wrap" }}>
        <Typography id="station" variant="h6" component="span">Station</Typography>
        <ToggleButtonGroup exclusive size="large" color="primary" aria-labelledby="station" value={kitchen.station} onChange={(_, station: string | null) => station && kitchen.setStation(station)}>
          {stations.map((station) => <ToggleButton key={station} value={station}>{station}</ToggleButton>)}
        </ToggleButtonGroup>
      </Stack>
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            <Box sx={{ px: 1.5, py: 1, bgcolor: `${tones[levelOf(order.minutes)]}.main`, color: `${tones[levelOf(order.minutes)]}.contrastText` }}>
              <Typography variant="h5" component="p" sx={{ fontWeight: "bold" }}>{order.minutes} min{levelOf(order.minutes) === "late" && " · Late"}</Typography>
            </Box>
            {order.allergy && <Alert variant="filled" severity="error"><Typography sx={{ fontWeight: "bold", textTransform: "uppercase" }}>Allergy: {order.allergy}</Typography></Alert>}
            {order.dishes.map((dish) => (
              <label key={dish} className={styles.dish}>
                <input type="checkbox" />
                <span>{dish}</span>
              </label>
            ))}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
            <Button variant="contained" color="inherit" size="large" aria-label={`Void ticket ${order.number}`} onClick={() => kitchen.ask(order.number)}>Void</Button>
          </section>
        ))}
      </div>
      <Dialog open={kitchen.voiding !== undefined} onClose={() => kitchen.ask()} aria-labelledby="voiding">
        <DialogTitle id="voiding">Void this ticket?</DialogTitle>
        <DialogContent>
          <TextField autoFocus required fullWidth margin="dense" label="Reason" value={kitchen.reason} onChange={(event) => kitchen.setReason(event.target.value)} error={!!kitchen.error} helperText={kitchen.error} />
        </DialogContent>
        <DialogActions>
          <Button size="large" onClick={() => kitchen.ask()}>Cancel</Button>
          <Button variant="contained" color="error" size="large" onClick={kitchen.confirm}>Void order</Button>
        </DialogActions>
      </Dialog>
    </main>
  );
}
