import type { Meta, StoryObj } from "@storybook/react-vite";
import { Card, Heading, Text } from "@vektos/ds";

const meta = { title: "Components/Card", component: Card } satisfies Meta<typeof Card>;
export default meta;

type Story = StoryObj<typeof Card>;

/** A figure with its label. */
export const Figure: Story = {
  render: () => (
    <Card variant="accent" maxWidth="sm">
      <Text size="sm" tone="accent">Interest this year</Text>
      <Text size="2xl" weight="semibold" numeric>€128.40</Text>
    </Card>
  ),
};

/** A section of a page, with a well inside it. */
export const Section: Story = {
  render: () => (
    <Card as="section">
      <Heading>Account details</Heading>
      <Card variant="subtle" size="sm" mt="4">
        <Text mono>IE00 VEKT 0000 0012 3456 78</Text>
      </Card>
    </Card>
  ),
};
