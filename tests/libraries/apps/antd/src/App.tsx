import { Button } from "antd";

export default function App() {
  return <Button type="primary">Button</Button>;
}
