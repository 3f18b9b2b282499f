import { Alert, App, Button, Card, Flex, Form, InputNumber, Progress, Switch, Typography } from "antd";
import { useCard } from "./state";

export default function Page() {
  const { message } = App.useApp();
  const card = useCard((text) => message.success(text));
  return (
    <Flex component="main" vertical gap="middle">
      <Typography.Title>Card controls</Typography.Title>
      <Card>{card.details}</Card>
      {card.frozen && <Alert type="warning" showIcon title="Your card is frozen" />}
      <Form layout="vertical" onFinish={() => card.save()}>
        <Form.Item label="Freeze card" htmlFor="freeze"><Switch id="freeze" checked={card.frozen} onChange={card.setFrozen} /></Form.Item>
        {card.ways.map((way) => <Form.Item key={way.id} label={way.name} htmlFor={way.id} extra={way.detail}><Switch id={way.id} checked={way.enabled} disabled={card.frozen} onChange={() => card.toggle(way.id)} /></Form.Item>)}
        <Typography.Text type="secondary">{card.spent}</Typography.Text>
        <Progress percent={card.percent} aria-label="Spent this month" />
        <Form.Item required label="Monthly limit" htmlFor="limit" validateStatus={card.error && "error"} help={card.error}><InputNumber id="limit" stringMode prefix="€" value={card.draft} onChange={(value) => card.setDraft(value ?? "")} /></Form.Item>
        <Button type="primary" htmlType="submit">Save limit</Button>
      </Form>
    </Flex>
  );
}
