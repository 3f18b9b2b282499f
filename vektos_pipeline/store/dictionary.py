"""The data dictionary: `python -m vektos_pipeline.store.dictionary > docs/tables.md`."""

from pathlib import Path

from jinja2 import Template

from vektos_pipeline.store.tables import TABLES


def render() -> str:
    source = Path(__file__).with_name("dictionary.md.jinja").read_text(encoding="utf-8")
    return str(Template(source, trim_blocks=True).render(tables=TABLES))


if __name__ == "__main__":
    print(render(), end="")
