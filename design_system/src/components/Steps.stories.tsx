import type { Meta, StoryObj } from "@storybook/react-vite";
import { Steps } from "@vektos/ds";

const meta = { title: "Components/Steps", component: Steps } satisfies Meta<typeof Steps>;
export default meta;

type Story = StoryObj<typeof Steps>;

/** Steps before `current` are complete. */
export const Midway: Story = {
  render: () => <Steps steps={["Amount", "Recipient", "Confirm"]} current={2} />,
};
