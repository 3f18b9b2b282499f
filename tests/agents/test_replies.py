import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.agents.loop.replies import find_calls, find_files

PAGE = "export default () => <p />;\n"


@pytest.mark.parametrize(
    ("reply", "files"),
    [
        (f"```tsx\n{PAGE}```", {"page.tsx": PAGE}),
        (f"~~~\r\n{PAGE}~~~\r\n", {"page.tsx": PAGE}),
        (f"```TypeScript\n{PAGE}", {"page.tsx": PAGE}),
        (PAGE, {"page.tsx": PAGE}),
        (f"For Next.js:\n```jsx\n{PAGE}```", {"page.tsx": PAGE}),
        (
            f"It reads rows in src/fixtures/data.ts as asked:\n```tsx\n{PAGE}```",
            {"page.tsx": PAGE},
        ),
        (f"1. Write:\n   ```tsx\n   {PAGE}   ```", {"page.tsx": PAGE}),
        (f"```sh\nnpm i\n```\n```tsx\n{'a' * 99}\n```\n```tsx\n{PAGE}```", {"page.tsx": PAGE}),
        (
            f"**src/task/ui/row.tsx**\n```tsx\na\n```\n### `a.css`\n```css\nb\n```\n```\n{PAGE}```",
            {"ui/row.tsx": "a\n", "a.css": "b\n", "page.tsx": PAGE},
        ),
        ("```tsx src/task/row.tsx\na\n```", {"row.tsx": "a\n"}),
        ("```tsx\n// ./src/task/row.tsx\na\n```", {"row.tsx": "// ./src/task/row.tsx\na\n"}),
        (f"src/app/page.tsx\n```tsx\n{PAGE}```", {"page.tsx": PAGE}),
        (f"Account.tsx\n```tsx\n{PAGE}```", {"page.tsx": PAGE}),
        ("src/fixtures/data.ts\n```ts\nexport const a = 1;\n```", {}),
        ("src/task/../../x.ts\n```ts\na\n```", {}),
        ('```json\n{"score": 1}\n```', {}),
        ("I cannot help with that.", {}),
    ],
)
def test_the_files_in_a_reply(reply, files):
    assert find_files(reply) == {f"src/task/{path}": code for path, code in files.items()}


def test_calls_written_as_text_are_read_even_unclosed():
    reply = '<tool_call>{"name": "a"}</tool_call> <tool_call>{oops}</tool_call>'
    calls = find_calls(reply + '<tool_call>\n{"name": "b", "arguments": {"x": NaN}}')
    assert [(call.tool, call.arguments) for call in calls] == [("a", {}), ("b", {"x": "NaN"})]


PIECES = ["```", "tsx", "\n", " ", "src/task/", "../", "/", "a.tsx", "// ", "<tool_call>{", PAGE]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_no_reply_yields_a_file_outside_the_solution(reply):
    find_calls(reply)
    assert all(path.startswith("src/task/") and "../" not in path for path in find_files(reply))
