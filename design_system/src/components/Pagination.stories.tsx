import type { Meta, StoryObj } from "@storybook/react-vite";
import { Pagination } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/Pagination", component: Pagination } satisfies Meta<typeof Pagination>;
export default meta;

type Story = StoryObj<typeof Pagination>;

/** The page holds the number, which counts from 1. */
export const Controlled: Story = {
  render: function Example() {
    const [page, setPage] = useState(1);
    return <Pagination page={page} pageCount={12} onPageChange={setPage} />;
  },
};
