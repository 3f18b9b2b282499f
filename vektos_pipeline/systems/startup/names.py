"""Tells what styles a page from the rest of an app, by the names that the ecosystem uses."""

import re

ROUTERS = re.compile(r"react-router(-dom)?(/.*)?|@remix-run/.*|@tanstack/react-router|wouter")
# Data, accounts, analytics and routes: these need a server, or the app's own pages.
APP_PACKAGES = re.compile(
    r"router|remix-run|wouter|^next(/|$)|nuqs|query|redux|^swr|apollo|urql|relay|trpc|convex"
    r"|auth|clerk|msal|okta|oidc|keycloak|kinde|firebase|supabase|amplify(?!/ui)|wagmi|wallet"
    r"|sentry|analytics|posthog|speed-insights|launchdarkly|stripe|paypal|helmet|error-boundary"
    r"|i18n|next-intl|react-intl|lingui|refinedev|hook-form|^formik|^server-only|^node:"
)
LIBRARIES = re.compile(
    r"(^|[@/-])(emotion|styled|mui|material-ui|chakra-ui|mantine|antd|ant-design|fluentui|carbon"
    r"|primer|polaris|blueprintjs|bootstrap|heroui|nextui|radix-ui|grommet|baseui|styletron"
    r"|primereact|rsuite|spectrum|aria|sonner|notistack|toast|toastify)($|[/-])"
)
UI_PACKAGES = re.compile(rf"(^|[@/-])(ui|ds|design|themes?|components)($|[/-])|{LIBRARIES.pattern}")
# Their hooks work with no provider above them.
STANDALONE_HOOKS = re.compile(r"react|zustand.*|jotai.*|valtio|usehooks-ts|react-use|ahooks")

PROVIDER = re.compile(
    r"(Providers?|Registry|Theme|ThemeWrapper|Context)$|^Theme|^(BaseStyles|Grommet|Frame|App)$"
)
STYLING = re.compile(
    r"Theme|Style|Colou?r|Dark|Mode(?!l)|Appearance|Font|Icon|Emotion|Direction|Rtl|RTL|Tooltip"
    r"|Toast|Snackbar|Modal|Dialog|Confirm|Portal|Overlay|Design|U[Ii](?![a-z])"
)
SETTINGS = re.compile(r"Settings|Config|Preferences")
# One part of a screen has these, and a page that wants the part adds them itself.
LOCAL = re.compile(r"Sidebar|Form|Field|Chart|Auth|Session|User")
THEME_PROPS = ("theme", "themes", "tokens", "system")

TOAST_HOST = re.compile(
    r"Toaster$|Sonner|Toast\.?(Container|Host|Viewport|Provider|Region)$|^SnackbarProvider$"
)
PACKAGED_TOAST_HOST = re.compile(rf"{TOAST_HOST.pattern}|^Notifications$")
GLOBAL_STYLES = re.compile(r"Baseline$|Global(Styles?|C[Ss]{2})?$|Reset$|Normalize|^Fonts$")

MODE = re.compile(r"(colou?r|theme|palette)?_?(mode|scheme)|resolvedTheme|appearance", re.I)
IS_DARK = re.compile(r"(is|prefers?|use)?_?dark_?(mode|theme)?(enabled|on)?", re.I)
IS_LIGHT = re.compile(r"(is|prefers?)_?light_?(mode|theme)?", re.I)
MODE_PROP = re.compile(r"theme|mode|scheme|appearance", re.I)
HOOK = re.compile(r"use([A-Z]\w*)?")

STYLESHEET = re.compile(
    r"(?<!\.module)\.(css|scss|sass|less)(\?url)?$|^@fontsource|^typeface-|^[^.].*/css$"
)


def package_of(specifier: str) -> str:
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])


def is_app_package(specifier: str) -> bool:
    return APP_PACKAGES.search(specifier) is not None and not is_ui_package(specifier)


def is_ui_package(specifier: str) -> bool:
    package = package_of(specifier)
    return UI_PACKAGES.search(package) is not None and not APP_PACKAGES.search(package)
