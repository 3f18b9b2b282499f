import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, EmptyState } from "@vektos/ds";

const meta = { title: "Components/EmptyState", component: EmptyState } satisfies Meta<typeof EmptyState>;
export default meta;

type Story = StoryObj<typeof EmptyState>;

/** Says what is missing and offers one way forward. */
export const FirstUse: Story = {
  render: () => <EmptyState title="No payees yet" description="Payees you add appear here." action={<Button>Add payee</Button>} />,
};
