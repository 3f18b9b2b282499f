import type { Meta, StoryObj } from "@storybook/react-vite";
import { TextArea } from "@vektos/ds";
import { useState } from "react";

const meta = { title: "Components/TextArea", component: TextArea } satisfies Meta<typeof TextArea>;
export default meta;

type Story = StoryObj<typeof TextArea>;

/** The description can count for the writer. */
export const WithHint: Story = {
  render: function Example() {
    const [note, setNote] = useState("");
    return <TextArea label="Note" description={`${140 - note.length} characters left`} maxLength={140} value={note} onValueChange={setNote} />;
  },
};
