import { Button, Dialog, DialogActions, DialogBody, DialogContent, DialogSurface, DialogTitle, Dropdown, Field, Input, MessageBar, MessageBarBody, Option, Radio, RadioGroup, Text, Title1, makeStyles, tokens } from "@fluentui/react-components";
import { balance, choices, payees, useTransfer } from "./state";

const useStyles = makeStyles({
  page: { padding: tokens.spacingHorizontalXL, display: "flex", flexDirection: "column", gap: tokens.spacingVerticalL },
  form: { display: "grid", gap: tokens.spacingVerticalM },
});

export default function Page() {
  const styles = useStyles();
  const form = useTransfer();
  return (
    <main className={styles.page}>
      <Title1 as="h1">Send money</Title1>
      <Text>{balance}</Text>
      {form.sent && <MessageBar intent="success"><MessageBarBody>Transfer sent</MessageBarBody></MessageBar>}
      <form className={styles.form} noValidate onSubmit={form.review}>
        <Field required label="Recipient" validationMessage={form.errors.recipient}>
          <Dropdown placeholder="Select" onOptionSelect={(_, { optionValue }) => form.setRecipient(optionValue ?? "")}>{payees.map(({ value, label }) => <Option key={value} value={value}>{label}</Option>)}</Dropdown>
        </Field>
        <Field required label="Amount" validationMessage={form.errors.amount}><Input value={form.amount} onChange={(_, { value }) => form.setAmount(value)} /></Field>
        <Field label="Reference"><Input /></Field>
        <Field label="Speed">
          <RadioGroup value={form.speed} onChange={(_, { value }) => form.setSpeed(value)}>{choices.map(({ value, label }) => <Radio key={value} value={value} label={label} />)}</RadioGroup>
        </Field>
        <Button type="submit" appearance="primary">Review transfer</Button>
      </form>
      <Dialog open={form.open} onOpenChange={form.back}><DialogSurface><DialogBody>
        <DialogTitle>Confirm transfer</DialogTitle>
        <DialogContent>{form.summary}</DialogContent>
        <DialogActions><Button onClick={form.back}>Go back</Button><Button appearance="primary" onClick={form.send}>Send now</Button></DialogActions>
      </DialogBody></DialogSurface></Dialog>
    </main>
  );
}
