import type { Meta, StoryObj } from "@storybook/react-vite";
import { Switch } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Switch", component: Switch } satisfies Meta<typeof Switch>;
export default meta;

type Story = StoryObj<typeof Switch>;

/** It applies at once, so there is no save button. */
export const Setting: Story = {
  render: function Example() {
    const [enabled, setEnabled] = useState(true);
    return <Switch label="Round up payments" description="The change goes to savings." checked={enabled} onCheckedChange={setEnabled} />;
  },
};
