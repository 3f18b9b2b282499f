import { Button, Combobox, Field, Link, Option, Text, Textarea, Title1, Toast, ToastTitle, ToastTrigger, Toaster, makeStyles, tokens, useToastController } from "@fluentui/react-components";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

const useStyles = makeStyles({
  page: { padding: tokens.spacingHorizontalXL, display: "flex", flexDirection: "column", gap: tokens.spacingVerticalL },
  form: { display: "grid", gap: tokens.spacingVerticalM },
});

export default function Page() {
  const styles = useStyles();
  const { dispatchToast } = useToastController();
  const dismiss = <ToastTrigger><Link>Dismiss</Link></ToastTrigger>;
  const form = useMessage((text) => dispatchToast(<Toast><ToastTitle action={dismiss}>{text}</ToastTitle></Toast>, { intent: "success", timeout: 6000 }));
  return (
    <main className={styles.page}>
      <Title1 as="h1">Contact support</Title1>
      <Text>{replyTime}</Text>
      <form className={styles.form} noValidate onSubmit={form.send}>
        <Field label="Topic"><Combobox defaultValue={form.topic} onOptionSelect={(_, { optionText }) => optionText && form.setTopic(optionText)}>{topics.map((topic) => <Option key={topic}>{topic}</Option>)}</Combobox></Field>
        <Field label="Message" validationMessage={form.error}><Textarea value={form.message} onChange={(_, { value }) => form.setMessage(value)} /></Field>
        <Button type="submit" appearance="primary">Send to support</Button>
      </form>
      <Toaster />
    </main>
  );
}
