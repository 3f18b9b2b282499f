import { useState } from "react";

const row = { position: "relative" } as const;
const cover = { position: "absolute", inset: 0 } as const;

export default function Page() {
  const [opened, open] = useState("nothing");
  return (
    <main>
      <h1>Opened {opened}</h1>
      <style>{`a, button { display: inline-block; padding: 8px } a::after { content: ""; position: absolute; inset: 0 }`}</style>
      <div style={row}>
        <button onClick={() => open("first")}>
          <b>Ada</b>
          <span style={cover} />
        </button>
      </div>
      <div style={row}>
        <a href="#second" onClick={() => open("second")}>Bo</a>
        <p>Last week</p>
      </div>
      <div style={row}>
        <a href="#third" onClick={() => open("third")}>Cy</a>
        <button onClick={() => open("third")}>Archive</button>
      </div>
    </main>
  );
}
