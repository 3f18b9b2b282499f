import * as system from "@vektos/ds";

const options = [{ value: "a", label: "A" }];
const ignore = () => {};

const needs: Record<string, object> = {
  Checkbox: { label: "Label" },
  Dialog: { open: true, title: "Title", onOpenChange: ignore },
  EmptyState: { title: "Title" },
  Pagination: { page: 1, pageCount: 2, onPageChange: ignore },
  RadioGroup: { label: "Label", options },
  Select: { label: "Label", options },
  Steps: { steps: ["A"], current: 1 },
  Switch: { label: "Label" },
  Table: { caption: "Caption", columns: [], rows: [] },
  TextArea: { label: "Label" },
  TextField: { label: "Label" },
  Toast: { open: true, title: "Title", onOpenChange: ignore },
  Tooltip: { content: "Hint", children: <system.Button>Trigger</system.Button> },
};

/** The component named in `?probe=`, with attributes, a layout prop and attempts to restyle it. */
export const Probe = {
  render: () => {
    const name = new URLSearchParams(location.search).get("probe");
    if (!name) return null;
    const Component = Reflect.get(system, name);
    return (
      <Component
        id="given"
        data-probe="yes"
        aria-details="more"
        mt="12"
        className="outside"
        style={{ rotate: "7deg" }}
        UNSAFE_className="escaped"
        {...needs[name]}
      />
    );
  },
};
