"""What is taken from an app's entry file, and what is left of it."""

import json
import re

import pytest

from tests.libraries.installed import APPS
from tests.support.files import write
from vektos_pipeline.errors import UserError
from vektos_pipeline.syntax.parser import parse
from vektos_pipeline.systems.startup import find_entry, read_startup

MOUNT = 'import { createRoot } from "react-dom/client";\ncreateRoot(root).render(%s);\n'
MUI = 'import { ThemeProvider, createTheme, CssBaseline } from "@mui/material";\n'
RENDERS_APP = 'import App from "./App";\n' + MOUNT % "<App />"


def startup(root, files, *dependencies):
    manifest = {"dependencies": dict.fromkeys(["react", *dependencies], "*")}
    write(root, {"package.json": json.dumps(manifest), **files})
    found = read_startup(find_entry(root))
    assert not parse(found.providers.encode()).has_error, found.providers
    return found


def mounted(found):
    return [mount.name for mount in found.mounted]


def sheets(found):
    return [
        s if isinstance(s, str) else s.relative_to(found.root).as_posix() for s in found.stylesheets
    ]


@pytest.mark.parametrize(
    ("library", "entry", "package", "names", "stylesheets"),
    [
        ("mui", "src/main.tsx", "@mui/material/styles", "ThemeProvider CssBaseline", 1),
        ("chakra", "src/main.tsx", "@chakra-ui/react", "Provider ChakraProvider ThemeProvider", 0),
        ("mantine", "src/main.tsx", "@mantine/core", "MantineProvider", 1),
        ("fluent", "src/main.tsx", "@fluentui/react-components", "FluentProvider", 0),
        ("carbon", "src/main.tsx", "@carbon/react", "GlobalTheme", 1),
        ("antd", "src/main.tsx", "antd", "ConfigProvider App", 1),
        ("primer", "src/main.tsx", "@primer/react", "ThemeProvider BaseStyles", 3),
        ("shadcn", "app/layout.tsx", "next-themes", "RootLayout ThemeProvider Toaster", 1),
    ],
)
def test_each_librarys_own_guide_is_read(library, entry, package, names, stylesheets):
    assert find_entry(APPS / library) == APPS / library / entry
    found = read_startup(APPS / library / entry)
    assert found.packages[0] == package
    assert set(names.split()) <= set(mounted(found))
    assert len(found.stylesheets) == stylesheets
    assert found.guesses == ()
    assert "./App" not in found.providers


@pytest.mark.parametrize(
    ("files", "dependency", "framework"),
    [
        (
            {"web/go.jsx": "", "index.html": "<SCRIPT type=module src='/web/go.jsx'>"},
            "vite",
            "vite",
        ),
        ({"src/index.js": MOUNT % "<p />"}, "react-scripts", "react"),
        ({"src/app/layout.js": "<html />", "src/pages/_app.js": ""}, "next", "next-app"),
        ({"app/[locale]/layout.tsx": "<html />", "app/layout.tsx": ""}, "next", "next-app"),
        ({"pages/_app.tsx": ""}, "next", "next-pages"),
        ({"app/root.tsx": ""}, "@react-router/dev", "react-router"),
    ],
)
def test_the_entry_and_the_framework_are_found(tmp_path, files, dependency, framework):
    found = startup(tmp_path, files, dependency)
    assert (found.entry, found.framework) == (tmp_path / next(iter(files)), framework)


def test_a_librarys_index_is_no_entry(tmp_path):
    write(tmp_path, {"package.json": "{}", "src/index.ts": 'export * from "./button";'})
    assert find_entry(tmp_path) is None


def test_accounts_data_and_the_apps_pages_are_left_out(tmp_path):
    app = f"""{MUI}
import {{ QueryClient, QueryClientProvider }} from "@tanstack/react-query";
import {{ BrowserRouter, Routes, Route }} from "react-router-dom";
import {{ Toaster as Sonner }} from "sonner";
import {{ AuthProvider }} from "./auth";
import Home from "./Home";
import "./App.css";
const client = new QueryClient();
let theme = createTheme({{ shape: {{ borderRadius: 3 }} }});
theme = createTheme(theme, {{ spacing: 5 }});
const App = () => (
  <QueryClientProvider client={{client}}><AuthProvider><ThemeProvider theme={{theme}}>
    <CssBaseline />
    <BrowserRouter><Routes><Route path="/" element={{<Home />}} /></Routes></BrowserRouter>
    <Sonner richColors />
  </ThemeProvider></AuthProvider></QueryClientProvider>
);
export default App;"""
    files = {
        "src/main.tsx": 'import "./index.css";\nregisterServiceWorker();\n' + RENDERS_APP,
        "src/App.tsx": app,
        "src/auth.tsx": "export const AuthProvider = (p) => <Auth.Provider {...p} />",
        "src/Home.tsx": 'export default () => <p className="home" />;',
        **dict.fromkeys(["src/index.css", "src/App.css", "src/stale.css"], ""),
    }
    found = startup(tmp_path, files)
    assert mounted(found) == ["App", "ThemeProvider", "CssBaseline", "Toaster"]
    assert "<CssBaseline />{page$}<Sonner richColors />" in found.providers
    assert re.search(r"borderRadius: 3.*spacing: 5", found.providers, re.S)
    assert not re.search("Query|Auth|Rout|Home|Worker", found.providers)
    assert sheets(found) == ["src/index.css", "src/App.css"]
    assert found.has_theme_object
    assert "QueryClientProvider, AuthProvider" in found.guesses[0]


@pytest.mark.parametrize(
    ("state", "theme", "written"),
    [
        ("const [mode] = useState('light');", "palette(mode)", "palette(mode$)"),
        ("const { mode } = useSelector(ui);", "palette({ mode })", "palette({ mode: mode$ })"),
        ("const ui = useSelector(ui);", "palette(ui.darkMode)", 'palette((mode$ === "dark"))'),
        ("const on = useSelector(ui);", "on ? dark : palette", 'mode$ === "dark" ? dark : palette'),
    ],
)
def test_the_apps_own_switch_is_driven(tmp_path, state, theme, written):
    app = f"""{MUI}import {{ useMemo, useState }} from "react";
import {{ useSelector }} from "react-redux";
import {{ palette, dark }} from "./palette";
export default function App() {{
  {state}
  const user = useUser();
  const theme = useMemo(() => createTheme({theme}), [user]);
  if (!user) return <Spinner />;
  return <ThemeProvider theme={{theme}}><Shell /></ThemeProvider>;
}}"""
    found = startup(
        tmp_path, {"src/main.tsx": RENDERS_APP, "src/App.tsx": app, "src/palette.ts": ""}
    )
    assert f"createTheme({written})" in found.providers
    assert not re.search("useSelector|useUser", found.providers)
    assert found.follows_mode
    assert found.imports == (tmp_path / "src/palette.ts",)


def test_props_reach_providers_through_the_teams_components_and_aliases(tmp_path):
    providers = f"""{MUI}import {{ SessionProvider }} from "next-auth/react";
const radius = 4;
export function Providers({{ children, session, brand = radius }}) {{
  return <SessionProvider session={{session}}>
    <ThemeProvider theme={{createTheme({{ brand, user: session.user }})}}>
      {{children}}
    </ThemeProvider>
  </SessionProvider>;
}}"""
    layout = """import { Providers } from "~/providers";
const radius = 9;
export default async function Layout({ children }) {
  const session = await auth();
  return <html><body className="bg">
    <Providers brand={radius} session={session}>{children}</Providers>
  </body></html>;
}"""
    files = {
        "app/layout.tsx": layout,
        "lib/providers/index.ts": 'export * from "./all";',
        "lib/providers/all.tsx": providers,
        "tsconfig.json": '\ufeff{"compilerOptions": {/* */ "paths": {"~/*": ["./lib/*"]},}}',
    }
    found = startup(tmp_path, files, "next")
    assert "createTheme({ brand, ...{} })" in found.providers
    assert re.search(r'let (radius\S*) = 9;.*given\$=\{\{"brand": \1\}\}', found.providers, re.S)
    assert '<Mark$ tag="body" className="bg" />' in found.providers
    assert not re.search(r"auth\(|SessionProvider", found.providers)
    assert any(guess.endswith("left out: user.") for guess in found.guesses)


@pytest.mark.parametrize(
    "router",
    [
        "createBrowserRouter([{ path: '/login' }, { element: <Root />, children: [] }])",
        "createBrowserRouter([{ path: '/', Component: Root }])",
        "createBrowserRouter(createRoutesFromElements(<Route element={<Root />}></Route>))",
    ],
)
def test_a_routers_root_layout_is_followed(tmp_path, router):
    files = {
        "src/main.jsx": 'import { RouterProvider } from "react-router";\n'
        'import router from "./router";\n' + MOUNT % "<RouterProvider router={router} />",
        "src/router.jsx": f'const Root = lazy(() => import("./Root"));\nexport default {router};',
        "src/Root.jsx": 'import { Theme, Box } from "@radix-ui/themes";\n'
        "export default memo(() => <Theme radius='full'><Nav /><Box><Outlet /></Box></Theme>);",
    }
    assert "<Theme radius='full'>{page$}</Theme>" in startup(tmp_path, files).providers


def test_a_provider_with_nothing_else_in_it_is_imported_so_that_its_hook_works(tmp_path):
    provider = """import { createContext, useState } from "react";
const ThemeContext = createContext();
export function ThemeProvider({ children, defaultTheme }) {
  const [theme] = useState(defaultTheme);
  return <ThemeContext.Provider value={1}>{children}</ThemeContext.Provider>;
}"""
    main = 'import { ThemeProvider } from "$ui/theme";\n' + MOUNT % (
        '<ThemeProvider defaultTheme="dark"><App /></ThemeProvider>'
    )
    vite = "export default { resolve: { alias: { $ui: path.resolve(__dirname, './src/ui') } } };"
    found = startup(
        tmp_path, {"src/main.tsx": main, "src/ui/theme.tsx": provider, "vite.config.ts": vite}
    )
    assert 'from "./ui/theme.tsx"' in found.providers
    assert "<ThemeProvider defaultTheme={mode$}>{page$}</ThemeProvider>" in found.providers
    assert not found.has_theme_object


def test_a_theme_that_only_the_running_app_has_is_reported(tmp_path):
    app = f"""{MUI}import {{ useQuery }} from "@tanstack/react-query";
export default function App() {{
  const {{ data }} = useQuery("tenant");
  return <ThemeProvider theme={{data}}><CssBaseline /><Shell /></ThemeProvider>;
}}"""
    found = startup(tmp_path, {"src/main.tsx": RENDERS_APP, "src/App.tsx": app})
    assert found.guesses == (
        'src/App.tsx:5: ThemeProvider is left out: it needs `useQuery("tenant")`.',
    )
    assert "ThemeProvider" not in found.providers


def test_a_teams_package_names_the_library_that_it_wraps(tmp_path):
    files = {
        "src/main.tsx": 'import { AcmeProvider } from "@acme/kit";\n' + MOUNT % "<AcmeProvider />",
        "node_modules/@acme/kit/package.json": '{"types": "index.d.ts", "peerDependencies": '
        '{"react": "*", "@mantine/core": "*"}}',
        "node_modules/@acme/kit/index.d.ts": 'export * from "./Button";',
    }
    assert startup(tmp_path, files).packages == ("@acme/kit", "@mantine/core")


def test_components_that_hold_each_other_end(tmp_path):
    app = "const a = b, b = a; const B = () => <App>{a}</App>; export default B;"
    app += "function App() { return <B />; }"
    assert mounted(startup(tmp_path, {"src/main.tsx": RENDERS_APP, "src/App.tsx": app})) == []


def test_nesting_without_end_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"main\.tsx nests too deeply"):
        startup(tmp_path, {"src/main.tsx": MOUNT % ("<div>" * 2000 + "</div>" * 2000)})
