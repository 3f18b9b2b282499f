import { useState } from "react";
import { Button, Checkbox, Form, Input, Radio, Segmented, Switch, Tabs, Tooltip } from "antd";

const periods = ["1 day", "1 year"];

export default function Page() {
  const [period, setPeriod] = useState("1 day");
  return (
    <main>
      <Form layout="vertical" initialValues={{ period }}>
        <Checkbox>I agree</Checkbox>
        <Form.Item name="alerts" label="Alerts"><Switch /></Form.Item>
        <Radio.Group><Radio.Button value="post">By post</Radio.Button></Radio.Group>
        <Form.Item name="period" label="Period"><Segmented options={periods} onChange={setPeriod} /></Form.Item>
        <Tabs items={[{ key: "overview", label: "Overview", children: "At a glance" }, { key: "billing", label: "Billing", children: "Your invoices" }]} />
        <Tooltip title="Opens the manual"><Button>Help</Button></Tooltip>
        <Form.Item name="password" label="Password" rules={[{ required: true, min: 8, message: "Too short" }]}><Input.Password /></Form.Item>
      </Form>
      <p>Showing {period}</p>
    </main>
  );
}
