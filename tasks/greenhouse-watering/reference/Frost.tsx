import { Alert, Button } from "@vektos/ds";
import { useState } from "react";

export function Frost() {
  const [closed, setClosed] = useState(false);
  return (
    <Alert title={closed ? "Vents closed" : "Frost expected tonight"} mb="4">
      {!closed && <Button variant="secondary" size="sm" onClick={() => setClosed(true)}>Close the vents</Button>}
    </Alert>
  );
}
