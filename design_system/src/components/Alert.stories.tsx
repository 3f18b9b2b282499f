import type { Meta, StoryObj } from "@storybook/react-vite";
import { Alert, Stack } from "@vektos/ds";

const meta = { title: "Components/Alert", component: Alert } satisfies Meta<typeof Alert>;
export default meta;

type Story = StoryObj<typeof Alert>;

/** The tone follows the meaning; the title says it in words. */
export const Tones: Story = {
  render: () => (
    <Stack>
      <Alert title="Statements are ready on the 1st" />
      <Alert tone="success" title="Identity confirmed">You can now send money abroad.</Alert>
      <Alert tone="warning" title="Your card expires soon">A new one is on its way.</Alert>
      <Alert tone="danger" title="Payment declined">Add money, then try again.</Alert>
    </Stack>
  ),
};
