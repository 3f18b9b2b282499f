import { Fragment } from "react";
import { Box, Button, ButtonBase, Card, CardContent, Container, FormControlLabel, Grid, IconButton, List, ListItem, ListItemText, MenuItem, Stack, Switch, TextField, Typography } from "@mui/material";
import { useTheme } from "@mui/material/styles";
import { days } from "../fixtures/data";
import { ARC, areas, useWeek } from "./state";

export default function Page() {
  const week = useWeek();
  const theme = useTheme();
  const { palette } = theme.vars ?? theme;
  const shades = [0.08, 0.2, 0.32, 0.45, 1].map((strength) => theme.alpha(palette.primary.main, strength));
  return (
    <Container component="main" maxWidth="md" sx={{ py: 4 }}>
      <Typography variant="h4" component="h1">Busy hours</Typography>
      <Stack direction="row" spacing={2} useFlexGap sx={{ my: 3, alignItems: "center", flexWrap: "wrap" }}>
        <TextField select label="Area" value={week.area} onChange={(event) => week.setArea(event.target.value)} sx={{ minWidth: 160 }}>
          {areas.map((area) => <MenuItem key={area} value={area}>{area}</MenuItem>)}
        </TextField>
        <FormControlLabel label="Mark quiet times" control={<Switch checked={week.marksQuiet} onChange={(_, on) => week.setMarksQuiet(on)} />} />
        {week.marksQuiet && <Typography variant="body2">{week.quiet}</Typography>}
      </Stack>
      <Grid container spacing={3}>
        <Grid size={{ xs: 12, md: 8 }}>
          <Box sx={{ display: "grid", gridTemplateColumns: "auto repeat(7, minmax(0, 1fr))", gap: 0.5, alignItems: "center", textAlign: "center" }}>
            <span />
            {days.map((day) => <Typography key={day} variant="caption">{day.slice(0, 3)}</Typography>)}
            {week.rows.map(({ time, squares }) => (
              <Fragment key={time}>
                <Typography variant="caption">{time}</Typography>
                {squares.map(({ id, percent, shade, dotted }) => (
                  <ButtonBase key={id} focusRipple aria-label={`${id}, ${percent}%`} aria-pressed={id === week.chosen?.id} onClick={() => week.pick(id)} sx={{ height: 38, borderRadius: 0.5, typography: "caption", bgcolor: shades[shade], color: shade === 4 ? "primary.contrastText" : "text.primary", outline: id === week.chosen?.id ? 2 : 0, outlineColor: "text.primary" }}>
                    {dotted && "• "}{percent}%
                  </ButtonBase>
                ))}
              </Fragment>
            ))}
          </Box>
          <Stack direction="row" spacing={0.5} sx={{ mt: 1, alignItems: "center", justifyContent: "flex-end" }}>
            <Typography variant="caption">Quiet</Typography>
            {shades.map((shade) => <Box key={shade} sx={{ width: 24, height: 12, bgcolor: shade }} />)}
            <Typography variant="caption">Packed</Typography>
          </Stack>
        </Grid>
        <Grid size={{ xs: 12, md: 4 }}>
          <Card variant="outlined">
            <CardContent aria-live="polite">
              {week.chosen ? (
                <Stack spacing={1} sx={{ alignItems: "center" }}>
                  <Typography variant="h6" component="h2">{week.chosen.title}</Typography>
                  <svg viewBox="0 0 100 55" width={160} fill="none" strokeWidth={10} aria-hidden>
                    <path d={ARC} stroke={palette.divider} />
                    <path d={ARC} stroke={palette.primary.main} pathLength={100} strokeDasharray={`${week.chosen.percent} 100`} />
                  </svg>
                  <Typography>{week.chosen.percent}% full</Typography>
                  <Button variant="contained" onClick={week.book}>Book this time</Button>
                </Stack>
              ) : <Typography color="textSecondary">Pick a time</Typography>}
            </CardContent>
          </Card>
          <Typography variant="h6" component="h2" sx={{ mt: 2 }}>Your bookings</Typography>
          {week.bookings.length === 0 ? <Typography color="textSecondary">No bookings yet</Typography> : (
            <List dense>
              {week.bookings.map((booking) => (
                <ListItem key={booking} disableGutters secondaryAction={<IconButton edge="end" size="small" aria-label="Cancel booking" onClick={() => week.cancel(booking)}>×</IconButton>}>
                  <ListItemText primary={booking} />
                </ListItem>
              ))}
            </List>
          )}
        </Grid>
      </Grid>
    </Container>
  );
}
