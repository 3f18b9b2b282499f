import pytest

from tests.support.files import write
from vektos_pipeline.systems.entries import find_entries
from vektos_pipeline.systems.sources import Sources

FILES = {"index.ts": 'export * from "./card";', "card.tsx": "", "alert-dialog.tsx": ""}


@pytest.mark.parametrize(
    ("folder", "subpaths"), [("components/ui", ["", "/alert-dialog"]), ("design-system", [""])]
)
def test_an_index_hides_the_files_beside_it_except_those_of_shadcn(tmp_path, folder, subpaths):
    write(tmp_path / folder, FILES)
    entries = find_entries(tmp_path / folder, Sources(tmp_path))
    assert [entry.subpath for entry in entries] == subpaths
