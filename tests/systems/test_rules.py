from pathlib import Path

import pytest

from vektos_pipeline.systems.model import UsageRule
from vektos_pipeline.systems.rules import read_rule

PAGE = """\
import { Meta } from "@storybook/addon-docs/blocks";

<Meta title="Rules/Forms" />

Label every field. {/* a draft */}

```sh
# For maintainers
import it
```

## For maintainers

Release on Fridays.

### Details

More.

## Maintaining focus

Keep it in the dialog.
"""


def test_a_page_keeps_only_what_is_for_those_who_build_pages():
    assert read_rule(Path("forms.mdx"), PAGE) == UsageRule(
        "Forms",
        "Label every field. \n\n```sh\n# For maintainers\nimport it\n```\n\n"
        "## Maintaining focus\n\nKeep it in the dialog.",
    )


@pytest.mark.parametrize(
    "text", ["# Empty states\n\nSay why.", "---\ntitle: Empty states\n---\nSay why.", "Say why."]
)
def test_the_title_is_the_heading_the_front_matters_or_the_files(text):
    assert read_rule(Path("empty-states.md"), text) == UsageRule("Empty states", "Say why.")


def test_a_page_for_maintainers_is_no_rule():
    assert read_rule(Path("a.md"), "# Contributing\n\nFork it.") is None
    assert read_rule(Path("CHANGELOG.md"), "Fixed.") is None
