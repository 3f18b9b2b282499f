import { Button, Card, Field, Input, MessageBar, MessageBarBody, ProgressBar, Switch, Text, Title1, Toast, ToastTitle, Toaster, makeStyles, tokens, useToastController } from "@fluentui/react-components";
import { useCard } from "./state";

const useStyles = makeStyles({
  page: { padding: tokens.spacingHorizontalXL, display: "flex", flexDirection: "column", gap: tokens.spacingVerticalL },
  form: { display: "grid", gap: tokens.spacingVerticalM },
});

export default function Page() {
  const styles = useStyles();
  const { dispatchToast } = useToastController();
  const card = useCard((text) => dispatchToast(<Toast><ToastTitle>{text}</ToastTitle></Toast>, { intent: "success" }));
  return (
    <main className={styles.page}>
      <Title1 as="h1">Card controls</Title1>
      <Card><Text>{card.details}</Text></Card>
      {card.frozen && <MessageBar intent="warning"><MessageBarBody>Your card is frozen</MessageBarBody></MessageBar>}
      <Switch label="Freeze card" checked={card.frozen} onChange={(_, { checked }) => card.setFrozen(checked)} />
      {card.ways.map((way) => <Switch key={way.id} label={way.name} checked={way.enabled} disabled={card.frozen} onChange={() => card.toggle(way.id)} />)}
      <Field label={card.spent}><ProgressBar value={card.percent} max={100} /></Field>
      <form className={styles.form} noValidate onSubmit={card.save}>
        <Field required label="Monthly limit" validationMessage={card.error}><Input contentBefore="€" value={card.draft} onChange={(_, { value }) => card.setDraft(value)} /></Field>
        <Button type="submit" appearance="primary">Save limit</Button>
      </form>
      <Toaster />
    </main>
  );
}
