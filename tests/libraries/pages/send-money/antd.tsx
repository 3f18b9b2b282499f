import { Alert, Button, Flex, Form, Input, InputNumber, Modal, Radio, Select, Typography } from "antd";
import { balance, choices, payees, useTransfer } from "./state";

export default function Page() {
  const form = useTransfer();
  return (
    <Flex component="main" vertical gap="middle">
      <Typography.Title>Send money</Typography.Title>
      <Typography.Text>{balance}</Typography.Text>
      {form.sent && <Alert type="success" showIcon title="Transfer sent" />}
      <Form layout="vertical" initialValues={{ speed: form.speed }} onFinish={() => form.review()}>
        <Form.Item required name="recipient" label="Recipient" validateStatus={form.errors.recipient && "error"} help={form.errors.recipient}><Select options={payees} onChange={form.setRecipient} /></Form.Item>
        <Form.Item required name="amount" label="Amount" validateStatus={form.errors.amount && "error"} help={form.errors.amount}><InputNumber<string> stringMode onChange={(value) => form.setAmount(value ?? "")} /></Form.Item>
        <Form.Item name="reference" label="Reference"><Input /></Form.Item>
        <Form.Item name="speed" label="Speed"><Radio.Group optionType="button" options={choices} onChange={(event) => form.setSpeed(event.target.value)} /></Form.Item>
        <Button type="primary" htmlType="submit">Review transfer</Button>
      </Form>
      <Modal open={form.open} title="Confirm transfer" okText="Send now" cancelText="Go back" onOk={form.send} onCancel={form.back}>{form.summary}</Modal>
    </Flex>
  );
}
