import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, Tooltip } from "@vektos/ds";

const meta = { title: "Components/Tooltip", component: Tooltip } satisfies Meta<typeof Tooltip>;
export default meta;

type Story = StoryObj<typeof Tooltip>;

/** It adds to a name and never replaces one. */
export const OnAButton: Story = {
  render: () => (
    <Tooltip content="Downloads a CSV file">
      <Button variant="secondary">Export</Button>
    </Tooltip>
  ),
};
