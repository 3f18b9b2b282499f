import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button, Heading, Stack } from "@vektos/ds";

const meta = { title: "Components/Stack", component: Stack } satisfies Meta<typeof Stack>;
export default meta;

type Story = StoryObj<typeof Stack>;

/** A title and its action, which wrap on a narrow screen. */
export const HeaderRow: Story = {
  render: () => (
    <Stack as="header" direction="row" align="center" justify="between" wrap>
      <Heading level={1}>Invoices</Heading>
      <Button>New invoice</Button>
    </Stack>
  ),
};
