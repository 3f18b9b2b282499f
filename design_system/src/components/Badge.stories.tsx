import type { Meta, StoryObj } from "@storybook/react-vite";
import { Badge, Stack } from "@vektos/ds";

const meta = { title: "Components/Badge", component: Badge } satisfies Meta<typeof Badge>;
export default meta;

type Story = StoryObj<typeof Badge>;

/** A word carries the status, and the tone repeats it. */
export const Tones: Story = {
  render: () => (
    <Stack direction="row" gap="2" wrap>
      <Badge>Draft</Badge>
      <Badge tone="accent">New</Badge>
      <Badge tone="info">Scheduled</Badge>
      <Badge tone="success">Settled</Badge>
      <Badge tone="warning">Due soon</Badge>
      <Badge tone="danger">Overdue</Badge>
    </Stack>
  ),
};
