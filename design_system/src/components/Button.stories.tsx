import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, Stack } from "@vektos/ds";

const meta = { title: "Components/Button", component: Button } satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof Button>;

/** One primary action in view; the others step back. */
export const Variants: Story = {
  render: () => (
    <Stack direction="row" gap="3" wrap>
      <Button>Pay bill</Button>
      <Button variant="secondary">Schedule</Button>
      <Button variant="ghost">Not now</Button>
      <Button variant="danger">Cancel bill</Button>
    </Stack>
  ),
};

/** `sm` for rows and toolbars, `lg` for the end of a short form. */
export const Sizes: Story = {
  render: () => (
    <Stack direction="row" gap="3" align="center" wrap>
      <Button size="sm">Top up</Button>
      <Button>Top up</Button>
      <Button size="lg">Top up</Button>
    </Stack>
  ),
};
