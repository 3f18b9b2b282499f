// A line with a comment has one finding: the page's, or that of the component that it names.
import { Alert, Badge, Bar, Button, Card, Field, FocusTrap, List, Tabs, TabsItem, Text, Trigger } from "@acme/ui";
import own from "./own.module.css";
import "./all.css";

export default function Page() {
  return (
    <main style={{ display: "grid", gap: 8 }}>
      <Button>Plain</Button>{/* Button */}
      <Button className={own.placed} style={{ margin: 4 }}>Placed</Button>{/* Button */}
      <Trigger><Button>Cloned</Button></Trigger>{/* Button */}
      <div style={{ background: "#222" }}><Button>Opaque on the page's colour</Button></div>{/* Button */}
      <div style={{ background: "#222", color: "#fff" }}><Button>Among text of its own colour</Button></div>{/* Button */}
      <Badge asChild><a href="/">Lends its look</a></Badge>{/* Badge */}
      <Text>Muted</Text>{/* Text */}
      <Card><Text>On a card</Text></Card>{/* Text */}
      <Text color="gray">Named</Text>{/* Text */}
      <Tabs><TabsItem>On its own part</TabsItem></Tabs>{/* TabsItem */}
      <Alert>With a close button of its own</Alert>{/* Alert */}
      <Field label="Not connected" />{/* Field */}
      <List divided><li>One</li></List>{/* List */}
      <FocusTrap />{/* FocusTrap */}
      <Button style={{ color: "#ffaaaa" }}>Inline</Button>{/* page */}
      <Badge asChild><a href="/" style={{ color: "#faa" }}>Repainted</a></Badge>{/* page */}
      <Button className={own.pale}>By class</Button>{/* page */}
      <Button><span style={{ color: "#ffaaaa" }}>Inside</span></Button>{/* page */}
      <div className="faded"><Button>From a stylesheet</Button></div>{/* page */}
      <div className={own.parent}><Text>From a parent</Text></div>{/* page */}
      <div style={{ background: "#444" }}><Button ghost>On the page's colour</Button></div>{/* page */}
      <div style={{ background: "#aaa" }}><Text>Made worse</Text></div>{/* page */}
      <div style={{ opacity: 0.3 }}><Button ghost>Faded</Button></div>{/* page */}
      <div style={{ position: "relative" }}><i style={{ position: "absolute", inset: 0, background: "#444" }} /><span style={{ position: "relative" }}>On a layer</span></div>{/* page */}
      <Bar><Button ghost>On the wrong component</Button></Bar>{/* page */}
      <Card><p style={{ color: "#999" }}>Its own text</p></Card>{/* page */}
      <Text color="#888">Raw</Text>{/* page */}
      <Text color="yellow">Named, but not for text</Text>{/* page */}
      <Button ghost><svg width={16} height={16} /></Button>{/* page */}
      <Field />{/* page */}
      <List><p>No item</p></List>{/* page */}
      <Trigger><p>No button</p></Trigger>{/* page */}
      <div aria-hidden><Button ghost>Hidden</Button></div>{/* page */}
    </main>
  );
}
