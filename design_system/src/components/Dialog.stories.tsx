import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, Dialog } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Dialog", component: Dialog } satisfies Meta<typeof Dialog>;
export default meta;

type Story = StoryObj<typeof Dialog>;

/** A destructive action asks first, with the safe choice before it. */
export const Confirmation: Story = {
  render: function Example() {
    const [open, setOpen] = useState(false);
    return (
      <>
        <Button variant="danger" onClick={() => setOpen(true)}>Cancel standing order</Button>
        <Dialog
          role="alertdialog"
          open={open}
          onOpenChange={setOpen}
          title="Cancel this standing order?"
          description="Future payments will not be made."
          actions={
            <>
              <Button variant="secondary" onClick={() => setOpen(false)}>Keep it</Button>
              <Button variant="danger" onClick={() => setOpen(false)}>Cancel order</Button>
            </>
          }
        />
      </>
    );
  },
};
