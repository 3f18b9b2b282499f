"""The small apps in `apps/`, each set up as its library's guide says, with the real packages.

Beside an app lie `pages/good/<task>/1/`, sound pages, and `pages/bad/<task>/1/`, in which each
line with an `M:` comment has a mistake. All are model-written.
"""

import shutil
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.toolchain.cache import cache_dir, install_once
from vektos_pipeline.toolchain.setup import run_setup

APPS = Path(__file__).with_name("apps")
PAGES = Path(__file__).with_name("pages")
LIBRARIES = tuple(sorted(app.name for app in APPS.iterdir() if app.is_dir()))

NPM_INSTALL = "npm install --prefer-offline --ignore-scripts --no-audit --no-fund"


def copy_app(library: str, target: Path) -> Path:
    """Copies the app to `target`, without its pages and its packages."""
    shutil.copytree(
        APPS / library, target, ignore=shutil.ignore_patterns("pages"), dirs_exist_ok=True
    )
    return target


def installed_app(library: str, target: Path) -> Path:
    """A copy of the app in `target`. Its `node_modules` is shared: never write to that."""
    copy_app(library, target)
    (target / "node_modules").symlink_to(packages_of(library), target_is_directory=True)
    return target


def packages_of(library: str) -> Path:
    """The app's `node_modules`, installed once for each package.json, by whoever asks first."""
    manifest = APPS / library / "package.json"

    def install(folder: Path) -> None:
        shutil.copy(manifest, folder)
        run_setup(NPM_INSTALL, folder)

    folder = cache_dir() / "test-apps" / f"{library}-{code_digest(manifest)}"
    return install_once(folder, install) / "node_modules"


def pages_of(library: str, kind: str) -> Path:
    """The `good` or the `bad` pages, as `vektos import` takes them."""
    return APPS / library / "pages" / kind


def planted_lines(page: Path) -> dict[int, str]:
    """The mistakes of a bad page, by line."""
    lines = enumerate(page.read_text().splitlines(), 1)
    return {
        n: line.partition(" M: ")[2].removesuffix(" */}") for n, line in lines if " M: " in line
    }


def sound_pages(library: str) -> dict[str, dict[str, str]]:
    """The files of each sound page, by task.

    Those in `PAGES` share a file of state, and keep the other files of an edit task's start.
    """
    pages = {
        page.parents[1].name: {"page.tsx": page.read_text()}
        for page in sorted(pages_of(library, "good").glob("*/1/page.tsx"))
    }
    for page in sorted(PAGES.glob(f"*/{library}.tsx")):
        task = page.parent.name
        beside = [*(bundled("tasks") / task).glob("start/*"), page.with_name("state.ts")]
        pages[task] = {file.name: file.read_text() for file in beside}
        pages[task]["page.tsx"] = page.read_text()
    return pages
