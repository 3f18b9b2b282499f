import type { Meta, StoryObj } from "@storybook/react-vite";
import { Heading, Stack } from "@vektos/ds";

const meta = { title: "Components/Heading", component: Heading } satisfies Meta<typeof Heading>;
export default meta;

type Story = StoryObj<typeof Heading>;

/** The level gives the outline; `size` changes only the look. */
export const Levels: Story = {
  render: () => (
    <Stack gap="2">
      <Heading level={1}>Statements</Heading>
      <Heading>This year</Heading>
      <Heading level={3}>March</Heading>
    </Stack>
  ),
};
