import { Avatar, Box, Button, Card, CardContent, Chip, Container, Dialog, DialogActions, DialogContent, DialogContentText, DialogTitle, FormControl, FormControlLabel, FormHelperText, FormLabel, IconButton, LinearProgress, List, ListItem, ListItemAvatar, ListItemText, Radio, RadioGroup, Stack, Switch, TextField, Typography } from "@mui/material";
import { formatMoney } from "../fixtures/data";
import { useCheckout } from "./state";

const tints = { produce: "success.light", dairy: "info.light", bakery: "warning.light" };

export default function Page() {
  const order = useCheckout();
  return (
    <Container component="main" sx={{ py: 4 }}>
      <Typography variant="h4" component="h1" gutterBottom>Checkout</Typography>
      <Stack direction={{ xs: "column", md: "row" }} spacing={4} sx={{ alignItems: { md: "flex-start" } }}>
        <Stack spacing={2} sx={{ flexGrow: 1 }}>
          <Typography variant="h6" component="h2">Basket</Typography>
          <List disablePadding>
            {order.items.map((item) => (
              <ListItem key={item.name} divider disableGutters>
                <ListItemAvatar><Avatar variant="rounded" aria-hidden sx={{ width: 56, height: 56, mr: 2, bgcolor: tints[item.aisle] }}>{item.emoji}</Avatar></ListItemAvatar>
                <ListItemText primary={item.name} secondary={<>{formatMoney(item.price)} {item.oldPrice && <s>{formatMoney(item.oldPrice)}</s>}</>} />
                {item.oldPrice && <Chip label="Offer" color="warning" size="small" />}
                <IconButton aria-label={`Less ${item.name}`} onClick={() => order.add(item.name, -1)}>−</IconButton>
                <Typography>{item.quantity}</Typography>
                <IconButton aria-label={`More ${item.name}`} onClick={() => order.add(item.name, 1)}>+</IconButton>
              </ListItem>
            ))}
          </List>
          <LinearProgress variant="determinate" value={order.percent} aria-labelledby="to-go" sx={{ height: 6 }} />
          <Typography id="to-go" variant="body2">{order.toGo}</Typography>
          <FormControl error={!!order.slotError}>
            <FormLabel id="slot">Delivery slot</FormLabel>
            <RadioGroup aria-labelledby="slot" name="slot" value={order.slot} onChange={(_, slot) => order.setSlot(slot)}>
              {order.slots.map(({ name, label, full, greener }) => (
                <FormControlLabel key={name} value={name} disabled={full} control={<Radio />} label={<>{label} {full && "Full"}{greener && <Chip component="span" label="Greener" color="success" size="small" />}</>} />
              ))}
            </RadioGroup>
            <FormHelperText>{order.slotError}</FormHelperText>
          </FormControl>
          <TextField required label="Address" value={order.address} onChange={(event) => order.setAddress(event.target.value)} error={!!order.addressError} helperText={order.addressError} />
          <TextField label="Note for the driver" multiline rows={3} />
          <FormControlLabel label="Allow substitutions" control={<Switch defaultChecked />} />
          <Stack direction="row" spacing={1} sx={{ alignItems: "flex-start" }}>
            <TextField label="Voucher code" size="small" value={order.code} onChange={(event) => order.setCode(event.target.value)} error={!!order.codeError} helperText={order.codeError} />
            <Button variant="outlined" onClick={order.apply}>Apply</Button>
          </Stack>
          {order.coupon && <Typography variant="body2" sx={{ alignSelf: "flex-start", p: 1, border: "1px dashed", borderColor: "success.main", borderRadius: 1 }}>{order.coupon}</Typography>}
        </Stack>
        <Stack component="aside" spacing={2} sx={{ position: { md: "sticky" }, top: 16, width: { md: 340 }, flexShrink: 0 }}>
          <Card variant="outlined">
            <CardContent>
              <Typography variant="h6" component="h2">Summary</Typography>
              {order.lines.map(({ name, amount }) => (
                <Box key={name} sx={{ display: "flex", justifyContent: "space-between", py: 1, borderBottom: "1px dotted", borderColor: "divider" }}>
                  <Typography>{name}</Typography>
                  <Typography sx={{ fontFamily: "monospace" }}>{amount}</Typography>
                </Box>
              ))}
              <Stack direction="row" sx={{ pt: 1, alignItems: "baseline", justifyContent: "space-between" }}>
                <Typography>Total</Typography>
                <Typography variant="h5" component="p" sx={{ fontFamily: "monospace" }}>{order.total}</Typography>
              </Stack>
            </CardContent>
          </Card>
          <Button variant="contained" size="large" fullWidth onClick={order.place}>Place order</Button>
        </Stack>
      </Stack>
      <Dialog open={order.placed} onClose={() => order.setPlaced(false)} aria-labelledby="placed">
        <DialogTitle id="placed">Order placed</DialogTitle>
        <DialogContent><DialogContentText>Arriving {order.slot}. The total is {order.total}.</DialogContentText></DialogContent>
        <DialogActions><Button onClick={() => order.setPlaced(false)}>Close</Button></DialogActions>
      </Dialog>
    </Container>
  );
}
