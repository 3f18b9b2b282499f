// A design system with faults of its own, and with markup of the kinds that libraries have.
import { cloneElement, useEffect, useId, useState, type ComponentProps, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";

type Holder = { children?: ReactNode };

export const Button = ({ className = "", ghost, ...props }: ComponentProps<"button"> & { ghost?: boolean }) => <button className={`button ${ghost ? "ghost" : ""} ${className}`} {...props} />;
export const Badge = ({ children }: { asChild: true; children: ReactElement<{ className: string }> }) => cloneElement(children, { className: "button" });
export const Text = ({ color, children }: Holder & { color?: string }) => <p className="muted" style={{ color }}>{children}</p>;
export const Card = ({ children }: Holder) => <div className="card">{children}</div>;
export const Bar = ({ children }: Holder) => <div className="bar">{children}</div>;
export const Tabs = ({ children }: Holder) => <div className="tabs">{children}</div>;
export const TabsItem = ({ children }: Holder) => <span className="tab">{children}</span>;
export const Alert = ({ children }: Holder) => <div>{children}<button style={{ width: 24, height: 24 }} /></div>;
export const Field = ({ label }: { label?: string }) => <div><span>{label}</span><input style={{ height: 24 }} /></div>;
export const List = ({ children, divided }: Holder & { divided?: boolean }) => <ul>{children}{divided && <hr />}</ul>;
export const Trigger = ({ children }: { children: ReactElement<object> }) => cloneElement(children, { "aria-expanded": false });
export const FocusTrap = () => <i tabIndex={0} aria-hidden />;

export function Switch({ label }: { label: string }) {
  const [on, setOn] = useState(false);
  return <button aria-pressed={on} onClick={() => setOn(!on)}>{label}</button>;
}

/** Draws only the rows in view, with no roles, beside a list for screen readers. */
export function Select({ label, options, onPick }: { label: string; options: string[]; onPick: (option: string) => void }) {
  const [id, [open, setOpen], [first, setFirst]] = [useId(), useState(false), useState(0)];
  const rows = options.slice(first, first + 4).map((option, index) => (
    <div key={option} style={{ position: "absolute", top: (first + index) * 30, height: 30 }} onClick={() => { onPick(option); setOpen(false); }}>{option}</div>
  ));
  return (
    <div>
      <label htmlFor={id}>{label} *</label>
      <div style={{ position: "relative", height: 30 }} onMouseDown={() => setOpen(!open)}>
        <input id={id} role="combobox" readOnly aria-expanded={open} aria-controls={`${id}list`} style={{ opacity: 0 }} />
        <span style={{ position: "absolute", inset: 0 }}>Select</span>
      </div>
      {open && createPortal(
        <div>
          <div id={`${id}list`} role="listbox" style={{ height: 0, overflow: "hidden" }}><div role="option">{options[0]}</div></div>
          <div style={{ height: 90, overflow: "auto", position: "relative" }} onScroll={(event) => setFirst(Math.floor(event.currentTarget.scrollTop / 30))}><div style={{ height: options.length * 30 }}>{rows}</div></div>
        </div>,
        document.body,
      )}
    </div>
  );
}

export const Pager = ({ onPage }: { onPage: (page: number) => void }) => (
  <nav><span aria-disabled aria-hidden>Previous</span>{[1, 5, 15].map((page) => <button key={page} style={{ padding: 8 }} onClick={() => onPage(page)}>{page}</button>)}</nav>
);

/** Is announced from elsewhere, keeps time with an animation, and leaves when a transition ends. */
export function Toast({ children }: Holder) {
  const [stage, setStage] = useState<"new" | "shown" | "leaving" | "gone">("new");
  useEffect(() => setStage("shown"), []);
  return stage === "gone" ? null : (
    <>
      <div aria-live="polite" style={{ height: 1, width: 1, overflow: "hidden" }}>{stage === "shown" && children}</div>
      <div className="fade" style={{ opacity: stage === "leaving" ? 0.9 : 1 }} onTransitionEnd={() => setStage("gone")}>
        {children}<div className="countdown" onAnimationEnd={() => setStage("leaving")} />
      </div>
    </>
  );
}
