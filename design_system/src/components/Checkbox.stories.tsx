import type { Meta, StoryObj } from "@storybook/react-vite";
import { Checkbox } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Checkbox", component: Checkbox } satisfies Meta<typeof Checkbox>;
export default meta;

type Story = StoryObj<typeof Checkbox>;

/** The error stays until the box is ticked. */
export const Consent: Story = {
  render: function Example() {
    const [accepted, setAccepted] = useState(false);
    return (
      <Checkbox
        label="I accept the terms"
        description="You can close the account at any time."
        checked={accepted}
        onCheckedChange={setAccepted}
        error={!accepted && "Accept the terms to continue"}
      />
    );
  },
};
