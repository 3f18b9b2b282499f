"""The capitalised names that an app's installed packages declare, such as its icons."""

import re
from collections.abc import Iterator
from pathlib import Path

from vektos_pipeline.systems.discovery.tree import Tree, manifest_of

_DECLARED = re.compile(
    rb"\b(?:const|class|function|interface|type|var|enum|namespace|as) ([A-Z]\w*)"
    rb"|\bexport (?:type )?\{([^{}]*)\}"
)
_PASSED_ON = re.compile(rb"""\bexport \* from ["'](\.[\w./-]*?)(?:\.[cm]?js)?["']""")
_MOST_FILES = 300


def package_names(root: Path) -> frozenset[str]:
    """Read from their types. A package's own name counts too: `Zod`, of `zod`."""
    names = set[str]()
    for name, folder in Tree(root).dependencies().items():
        names.update(word.capitalize() for word in re.findall(r"[a-z\d]+", name))
        for types in _types_of(folder):
            written = b" ".join(map(b" ".join, _DECLARED.findall(types)))
            names.update(map(bytes.decode, re.findall(rb"\b[A-Z]\w*", written)))
    return frozenset(names)


def _types_of(package: Path) -> Iterator[bytes]:
    manifest = manifest_of(package)
    entries = (manifest.get("types"), manifest.get("typings"), "index.d.ts", "dist/index.d.ts")
    pending = [package / entry for entry in entries if isinstance(entry, str)]
    # TypeScript's own files declare what the language and the browser have.
    pending += package.glob("lib/lib.*.d.ts")
    seen = set[Path]()
    for file in filter(Path.is_file, pending):
        if file.resolve() not in seen and len(seen) < _MOST_FILES:
            seen.add(file.resolve())
            yield (types := file.read_bytes())
            for module in map(bytes.decode, _PASSED_ON.findall(types)):
                pending += (file.parent / f"{module}{end}" for end in (".d.ts", "/index.d.ts"))
