import type { Meta, StoryObj } from "@storybook/react-vite";
import { Stack, Text } from "@vektos/ds";

const meta = { title: "Components/Text", component: Text } satisfies Meta<typeof Text>;
export default meta;

type Story = StoryObj<typeof Text>;

/** `numeric` keeps digits aligned, and a sign backs up the tone. */
export const Figures: Story = {
  render: () => (
    <Stack gap="1">
      <Text size="sm" tone="muted">This month</Text>
      <Text size="xl" weight="semibold" numeric>€2,410.00</Text>
      <Text tone="success" numeric>+4.2%</Text>
    </Stack>
  ),
};
