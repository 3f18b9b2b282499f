import type { Meta, StoryObj } from "@storybook/react-vite";
import { Badge, Table } from "@vektos/ds";

const meta = { title: "Components/Table", component: Table } satisfies Meta<typeof Table>;
export default meta;

type Story = StoryObj<typeof Table>;

/** Each column draws its own cell; amounts align to the end. */
export const Records: Story = {
  render: () => (
    <Table
      caption="Invoices"
      rows={[
        { number: "INV-0140", paid: true, total: "€1,200.00" },
        { number: "INV-0141", paid: false, total: "€86.50" },
      ]}
      rowKey={(row) => row.number}
      columns={[
        { header: "Number", cell: (row) => row.number },
        { header: "Status", cell: (row) => <Badge tone={row.paid ? "success" : "warning"}>{row.paid ? "Paid" : "Due"}</Badge> },
        { header: "Total", cell: (row) => row.total, align: "end" },
      ]}
    />
  ),
};
