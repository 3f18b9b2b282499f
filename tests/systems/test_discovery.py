import pytest

from tests.support.files import write
from tests.systems.projects import BUTTON, SHADCN_CSS
from vektos_pipeline.systems.discovery.proposal import propose

VARIABLES = ":root { --ink: #111 }"
TYPES = "export declare const Button: 1, Card: 1, Dialog: 1;"


def installed(name, **more):
    manifest = {"name": name, "types": "index.d.ts", "peerDependencies": {"react": "*"}} | more
    return {f"node_modules/{name}/package.json": manifest, f"node_modules/{name}/index.d.ts": TYPES}


CASES = {
    "shadcn application": (
        {
            "package.json": {"name": "shop", "main": "index.js"},
            "tsconfig.json": '{ /* app */ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
            "src/app/globals.css": SHADCN_CSS,
            "src/app/blog/post.mdx": "Hello",
            "src/components/header.tsx": "export const Card = () => null;",
            "src/components/ui/button.tsx": BUTTON,
        },
        "@/components/ui",
        {"tokens": ["src/app/globals.css"], "components": "src/components/ui"},
    ),
    "monorepo with a package of tokens": (
        {
            "package.json": {"name": "root"},
            "apps/web/package.json": {"name": "web"},
            "apps/web/components/button.tsx": BUTTON,
            "apps/web/app.css": VARIABLES,
            "apps/broken/package.json": "{",
            "packages/tokens/package.json": {"name": "@acme/tokens"},
            "packages/tokens/color.json": {"ink": {"$value": "#111"}},
            "packages/ui/package.json": {"name": "@acme/ui", "exports": "./src/index.ts"},
            "packages/ui/src/button.tsx": BUTTON,
            "packages/ui/src/button.stories.tsx": "",
            "packages/ui/src/button.mdx": "",
        },
        "@acme/ui",
        {
            "tokens": ["packages/tokens/color.json"],
            "components": "packages/ui",
            "stories": "packages/ui",
            "rules": ["packages/ui/**/*.mdx"],
        },
    ),
    "Tailwind 3 with its variables": (
        {
            "tailwind.config.js": "",
            "styles/main.css": '@import "./vars.css";',
            "styles/vars.css": VARIABLES,
            "dist/out.css": VARIABLES,
        },
        None,
        {"tokens": ["tailwind.config.js", "styles/main.css"]},
    ),
    "installed, beside a headless library": (
        {
            "package.json": {"dependencies": {"@ark-ui/react": "*", "@acme/react": "*"}},
            "app.css": VARIABLES,
            **installed("@ark-ui/react"),
            **installed("@acme/react", dependencies={"@acme/primitives": "*"}),
            "node_modules/@acme/primitives/package.json": {"name": "@acme/primitives"},
            "node_modules/@acme/primitives/dist/tokens.css": VARIABLES,
            "node_modules/@acme/primitives/dist/themes/dark.css": VARIABLES,
        },
        "@acme/react",
        {
            "tokens": [
                "node_modules/@acme/primitives/dist/tokens.css",
                "node_modules/@acme/primitives/dist/themes/dark.css",
            ],
            "components": "node_modules/@acme/react",
        },
    ),
    "installed, with the application's Panda configuration": (
        {"package.json": {"dependencies": {"ui": "*"}}, "panda.config.ts": "", **installed("ui")},
        "ui",
        {"tokens": ["panda.config.ts"], "components": "node_modules/ui"},
    ),
}


@pytest.mark.parametrize(("files", "name", "table"), CASES.values(), ids=CASES)
def test_the_system_is_found(tmp_path, files, name, table):
    proposal = propose(write(tmp_path, files))
    assert (proposal.package_name, proposal.table) == (name, table)


def test_a_named_package_is_taken_over_a_likelier_one(tmp_path):
    files = {
        f"{name}/{path}": content
        for name in ("a", "b")
        for path, content in {
            "package.json": {"name": name, "exports": "./index.tsx"},
            "index.tsx": BUTTON,
            "theme.css": VARIABLES,
        }.items()
    }
    assert propose(write(tmp_path, files)).others == ["b"]
    assert propose(tmp_path, tmp_path / "b").table == {"tokens": ["b/theme.css"], "components": "b"}


def test_a_library_whose_subpaths_are_packages_of_their_own(tmp_path):
    files = {
        "package.json": {"name": "shop", "dependencies": {"prime": "*"}},
        "src/main.jsx": 'import "./app.css"; import { Button } from "prime/button";'
        "createRoot(root).render(<Button />);",
        "src/app.css": VARIABLES,
        "node_modules/prime/package.json": {"name": "prime", "main": "all.js"},
        "node_modules/prime/all.js": "",
    }
    for name in ("button", "card", "dialog"):
        files[f"node_modules/prime/{name}/package.json"] = {"types": f"./{name}.d.ts"}
        files[f"node_modules/prime/{name}/{name}.d.ts"] = f"export class {name.title()} {{}}"
    write(tmp_path, files)

    assert propose(tmp_path).as_data()["design_system"]["components"] == "node_modules/prime"
