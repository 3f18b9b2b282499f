import type { Meta, StoryObj } from "@storybook/react-vite";
import { TextField } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/TextField", component: TextField } satisfies Meta<typeof TextField>;
export default meta;

type Story = StoryObj<typeof TextField>;

/** `error` marks the field invalid and is read out with it. */
export const WithError: Story = {
  render: function Example() {
    const [code, setCode] = useState("2041");
    return (
      <TextField
        label="Sort code"
        description="Six digits"
        inputMode="numeric"
        value={code}
        onValueChange={setCode}
        error={code.length !== 6 && "Enter all six digits"}
      />
    );
  },
};

/** The show and hide button comes with the type. */
export const Password: Story = {
  render: () => <TextField label="Password" type="password" autoComplete="current-password" />,
};
