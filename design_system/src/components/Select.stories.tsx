import type { Meta, StoryObj } from "@storybook/react-vite";
import { Select } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Select", component: Select } satisfies Meta<typeof Select>;
export default meta;

type Story = StoryObj<typeof Select>;

/** The placeholder stands for the value `""`. */
export const WithPlaceholder: Story = {
  render: function Example() {
    const [currency, setCurrency] = useState("");
    return (
      <Select
        label="Currency"
        placeholder="Choose a currency"
        value={currency}
        onValueChange={setCurrency}
        options={[
          { value: "EUR", label: "Euro" },
          { value: "GBP", label: "Pound sterling" },
          { value: "USD", label: "US dollar" },
        ]}
      />
    );
  },
};
