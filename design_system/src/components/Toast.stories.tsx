import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, Toast } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Toast", component: Toast } satisfies Meta<typeof Toast>;
export default meta;

type Story = StoryObj<typeof Toast>;

/** It stays mounted, and `open` shows it. */
export const AfterSaving: Story = {
  render: function Example() {
    const [saved, setSaved] = useState(false);
    return (
      <>
        <Button onClick={() => setSaved(true)}>Save nickname</Button>
        <Toast open={saved} onOpenChange={setSaved} title="Nickname saved" />
      </>
    );
  },
};
