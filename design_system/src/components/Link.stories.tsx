import type { Meta, StoryObj } from "@storybook/react-vite";
import { Link, Text } from "@vektos/ds";

const meta = { title: "Components/Link", component: Link } satisfies Meta<typeof Link>;
export default meta;

type Story = StoryObj<typeof Link>;

/** A link takes the size of the text around it. */
export const InText: Story = {
  render: () => (
    <Text size="sm">
      Read about <Link href="/fees">our fees</Link>, or <Link href="/help" tone="muted">get help</Link>.
    </Text>
  ),
};
