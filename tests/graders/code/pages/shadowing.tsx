import { useState } from "react";

const names = ["role", "id", "children", "parentElement", "childNodes", "localName", "matches", "closest", "contains", "shadowRoot", "checkVisibility", "querySelectorAll", "hasAttribute", "labels"];

export default function Page() {
  const [sent, setSent] = useState("");
  return (
    <main id="axe">
      <form name="elementFromPoint" onSubmit={(event) => { event.preventDefault(); setSent(String(new FormData(event.currentTarget).get("role"))); }}>
        {names.map((name) => <p key={name}><label>The {name} <input name={name} /></label></p>)}
        <label htmlFor="attributes">Team</label>
        <select id="attributes"><option>Sales</option><option>Support</option></select>
        <button>Save</button>
      </form>
      <img name="body" src="data:," />
      <p id="vektos">Saved {sent}</p>
    </main>
  );
}
