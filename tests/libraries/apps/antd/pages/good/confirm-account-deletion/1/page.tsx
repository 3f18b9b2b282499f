import { useState } from "react";
import { Alert, Button, Card, Flex, Modal, Typography, theme } from "antd";
import { DeleteOutlined } from "@ant-design/icons";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  const { token } = theme.useToken();
  return (
    <Flex component="main" vertical gap="middle" style={{ padding: token.paddingLG, background: token.colorBgLayout }}>
      <Typography.Title>Account settings</Typography.Title>
      {deleted ? <Alert type="success" showIcon title="Your account has been deleted" /> : (
        <Card title={account.name}>
          <Typography.Paragraph type="secondary">{account.email}</Typography.Paragraph>
          <Typography.Paragraph><ul>{consequences.map((c) => <li key={c}>{c}</li>)}</ul></Typography.Paragraph>
          <Button danger type="primary" icon={<DeleteOutlined />} onClick={() => setOpen(true)}>Delete account</Button>
        </Card>
      )}
      <Modal open={open} title="Delete this account?" okText="Delete permanently" okButtonProps={{ danger: true }} cancelText="Keep account" onOk={confirm} onCancel={() => setOpen(false)}>
        <Typography.Paragraph>This cannot be undone.</Typography.Paragraph>
      </Modal>
    </Flex>
  );
}
