import { Button } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useRef, useState } from "react";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [choice, setChoice] = useState("");
  const [day, setDay] = useState("");
  const dialog = useRef<HTMLDialogElement>(null);

  function choose(currency: string) {
    setChoice(currency);
    setOpen(false);
  }

  return (
    <main>
      <label>
        <input type="checkbox" className={css({ srOnly: true })} />
        Alerts
      </label>
      <div role="combobox" aria-label="Currency" aria-controls="list" aria-expanded={open} tabIndex={0} onClick={() => setOpen(true)}>
        Choose
      </div>
      {open && (
        <ul id="list" role="listbox" aria-label="Currencies">
          {["Eurodollar", "Euro"].map((currency) => (
            <li role="option" key={currency} onClick={() => choose(currency)}>
              {currency}
            </li>
          ))}
        </ul>
      )}
      <input type="date" aria-label="From (day)" value={day} onChange={(event) => setDay(event.target.value)} />
      <p aria-live="polite">
        {choice} {day}
      </p>
      <Button>Save draft</Button>
      <Button onClick={() => dialog.current?.showModal()}>Save</Button>
      <dialog ref={dialog} aria-label="Saved">
        Saved
      </dialog>
    </main>
  );
}
