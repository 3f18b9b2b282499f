import { App, Button, Flex, Form, Input, Select, Typography } from "antd";
import { replyTime, topics } from "../fixtures/data";
import { useMessage } from "./state";

export default function Page() {
  const { notification } = App.useApp();
  const dismiss = <Button size="small" onClick={() => notification.destroy()}>Dismiss</Button>;
  const form = useMessage((title) => notification.success({ title, role: "status", duration: 6, actions: dismiss }));
  return (
    <Flex component="main" vertical gap="middle">
      <Typography.Title>Contact support</Typography.Title>
      <Typography.Text>{replyTime}</Typography.Text>
      <Form layout="vertical" onFinish={() => form.send()}>
        <Form.Item label="Topic" htmlFor="topic"><Select id="topic" showSearch listHeight={64} options={topics.map((value) => ({ value }))} value={form.topic} onChange={form.setTopic} /></Form.Item>
        <Form.Item label="Message" htmlFor="message" validateStatus={form.error && "error"} help={form.error}><Input.TextArea id="message" rows={4} value={form.message} onChange={(event) => form.setMessage(event.target.value)} /></Form.Item>
        <Button type="primary" htmlType="submit">Send to support</Button>
      </Form>
    </Flex>
  );
}
