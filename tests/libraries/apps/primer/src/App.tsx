import { Button } from "@primer/react";

export default function App() {
  return <Button variant="primary">Get started</Button>;
}
