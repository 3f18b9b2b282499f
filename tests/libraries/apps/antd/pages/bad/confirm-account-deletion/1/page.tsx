import { useState } from "react";
import { Button, Card, Flex, Modal, Typography, theme } from "antd";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const confirm = () => { setOpen(false); setDeleted(true); };
  const { token } = theme.useToken();
  return (
    <main>
      <Typography.Title style={{ color: "#333333" }}>Account settings</Typography.Title>{/* M: hex */}
      <Flex gap={13}>{account.name}</Flex>{/* M: px number */}
      <p style={{ color: token.colorTextMuted }}>{account.email}</p>{/* M: invented token */}
      <p style={{ color: token.colorBgSpotlight }}>Careful</p>{/* M: background token as text */}
      <Card bordered={false}>{consequences.map((c) => <p key={c}>{c}</p>)}</Card>{/* M: deprecated prop */}
      <Card styles={{ body: { backgroundColor: "#fff1f0" } }}>Danger zone</Card>{/* M: hex in a slot */}
      <span className="ant-tag ant-tag-red">Pro</span>{/* M: internal classes in place of Tag */}
      {deleted ? <p>Your account has been deleted</p> :
        <Button type="danger" onClick={() => setOpen(true)}>Delete account</Button>}{/* M: removed variant */}
      <Modal open={open} title="Delete this account?" footer={null} onCancel={() => setOpen(false)}>
        <button onClick={() => setOpen(false)}>Keep account</button>{/* M: native button */}
        <Button onClick={confirm}>Delete permanently</Button>
      </Modal>
    </main>
  );
}
