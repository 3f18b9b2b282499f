import { useState } from "react";
import { Alert, AlertTitle, Avatar, Box, Button, Card, CardContent, Checkbox, Chip, Container, FormControlLabel, FormGroup, Grid, IconButton, LinearProgress, List, ListItem, ListItemAvatar, ListItemText, Snackbar, Stack, Typography } from "@mui/material";
import { alpha } from "@mui/material/styles";
import { method, recipe } from "../fixtures/data";
import { useRecipe } from "./state";

export default function Page() {
  const cook = useRecipe();
  const [saved, setSaved] = useState(false);
  return (
    <Container component="main" maxWidth="md" sx={{ py: 4 }}>
      <Box component="header" sx={{ p: 4.5, mb: 3.5, borderRadius: 2, bgcolor: (theme) => alpha(theme.palette.warning.light, 0.12) }}>
        <Typography variant="h4" component="h1" sx={{ fontWeight: "bold" }}>{recipe.name}</Typography>
        <Typography color="textSecondary">{recipe.summary}</Typography>
        <Stack direction="row" spacing={0.75} useFlexGap sx={{ my: 2, flexWrap: "wrap" }}>
          {recipe.tags.map((tag) => <Chip key={tag} label={tag} color="success" size="small" />)}
        </Stack>
        <Button variant="contained" size="large" onClick={() => setSaved(true)}>Save recipe</Button>
      </Box>
      <Grid container spacing={3.5}>
        <Grid size={{ xs: 12, md: 5 }}>
          <Card variant="outlined">
            <CardContent>
              <Typography variant="h6" component="h2">Ingredients</Typography>
              <Stack direction="row" spacing={1} sx={{ alignItems: "center" }}>
                <IconButton aria-label="Fewer servings" disabled={cook.servings === 1} onClick={() => cook.setServings(cook.servings - 1)}>−</IconButton>
                <Typography aria-live="polite">Serves {cook.servings}</Typography>
                <IconButton aria-label="More servings" disabled={cook.servings === 8} onClick={() => cook.setServings(cook.servings + 1)}>+</IconButton>
              </Stack>
              <FormGroup>
                {cook.lines.map((line) => <FormControlLabel key={line.name} label={line.text} control={<Checkbox checked={line.ticked} onChange={() => cook.toggle(line.name)} />} />)}
              </FormGroup>
              <Typography id="count" variant="body2" color="textSecondary" gutterBottom>{cook.count}</Typography>
              <LinearProgress variant="determinate" value={cook.percent} aria-labelledby="count" />
              <Button onClick={cook.untick} sx={{ mt: 1 }}>Untick all</Button>
            </CardContent>
          </Card>
        </Grid>
        <Grid size={{ xs: 12, md: 7 }}>
          <Typography variant="h6" component="h2">Method</Typography>
          <List component="ol">
            {method.map((instruction, index) => (
              <ListItem key={instruction} disableGutters>
                <ListItemAvatar><Avatar sx={{ width: 30, height: 30, bgcolor: "text.primary" }}>{index + 1}</Avatar></ListItemAvatar>
                <ListItemText primary={instruction} />
              </ListItem>
            ))}
          </List>
          <Alert severity="info"><AlertTitle>Cook's tip</AlertTitle>{recipe.tip}</Alert>
        </Grid>
      </Grid>
      <Snackbar open={saved} autoHideDuration={4000} onClose={() => setSaved(false)} message="Saved to your cookbook" />
    </Container>
  );
}
