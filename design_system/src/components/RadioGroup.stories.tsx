import type { Meta, StoryObj } from "@storybook/react-vite";
import { RadioGroup } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/RadioGroup", component: RadioGroup } satisfies Meta<typeof RadioGroup>;
export default meta;

type Story = StoryObj<typeof RadioGroup>;

/** A few choices, each with its consequence. */
export const WithDescriptions: Story = {
  render: function Example() {
    const [delivery, setDelivery] = useState("email");
    return (
      <RadioGroup
        label="Statements"
        value={delivery}
        onValueChange={setDelivery}
        options={[
          { value: "email", label: "By email", description: "Free" },
          { value: "post", label: "By post", description: "€2 a month" },
        ]}
      />
    );
  },
};
