"""Lays out small projects."""

import json


def write(root, files):
    """Writes each of `files` under `root`. What is neither text nor bytes becomes JSON."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return root


def encoded(files):
    """`files` with each text as bytes."""
    return {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
