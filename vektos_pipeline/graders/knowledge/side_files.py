"""Stories, tests and the files of documentation tools, which are not the product's pages."""

import re

_SIDE_FILE = re.compile(
    r"""
      \.(?:stories|story|test|spec|cy|e2e|figma)\.\w+$
    | (?:^|/)__(?:tests?|mocks|fixtures|stories)__(?:/|$)
    | (?:^|/)(?:\.storybook|storybook-static|\.ladle|\.dumi|\.vitepress|cypress)(?:/|$)
    # Deeper down, these are as likely to be routes: app/stories/page.tsx.
    | ^(?:src/)?(?:tests?|e2e|stories)(?:/|$)
    | (?:^|/)(?:typedoc|jsdoc)[^/]*\.s?css$
    """,
    re.VERBOSE,
)


def is_side_file(path: str) -> bool:
    """Whether a file or folder is one, by its path from the project's root."""
    return bool(_SIDE_FILE.search(path))
