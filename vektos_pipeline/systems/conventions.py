"""What most design systems agree on, so that a configuration only has to name the exceptions."""

import re
from collections.abc import Mapping, Sequence

from vektos_pipeline.systems.model import Component

KINDS = {
    "accordion": "Accordion",
    "alert": "Alert Callout Banner InlineAlert Flash Notice",
    "avatar": "Avatar",
    "badge": "Badge Tag Chip StatusBadge Lozenge Pill",
    "breadcrumb": "Breadcrumb Breadcrumbs",
    "button": "Button",
    "card": "Card Paper Tile Panel",
    "checkbox": "Checkbox CheckBox",
    "dialog": "Modal Dialog AlertDialog FocusModal",
    "drawer": "Sheet Drawer",
    "empty-state": "EmptyState Empty Blankslate",
    "heading": "Heading Title",
    "icon-button": "IconButton ActionIcon",
    "label": "Label FormLabel InputLabel",
    "link": "Link Anchor TextLink",
    "menu": "DropdownMenu ActionMenu Menu",
    "pagination": "Pagination Paginator Pager",
    "popover": "Popover",
    "progress": "ProgressBar LinearProgress Progress",
    "radio-group": "RadioGroup Radio RadioButton",
    "select": "Select NativeSelect Dropdown",
    "separator": "Separator Divider",
    "skeleton": "Skeleton SkeletonPlaceholder",
    "slider": "Slider",
    "spinner": "Spinner Loader CircularProgress Spin Loading",
    "stack": "Stack VStack Flex",
    "steps": "Steps Stepper ProgressSteps ProgressTracker",
    "switch": "Switch ToggleSwitch Toggle",
    "table": "Table DataTable",
    "tabs": "Tabs TabList",
    "text": "Text Typography",
    "text-area": "TextArea Textarea",
    "text-field": "TextField TextInput Input",
    "toast": "Toast Toaster Snackbar Notification",
    "tooltip": "Tooltip",
}
"""The names under which each kind of component goes, the likeliest first."""

SYNONYMS = {
    "accordion": "disclosure expander collapsible",
    "alert": "message warning notice",
    "badge": "status",
    "button": "btn cta",
    "dialog": "popup confirm confirmation confirmdialog lightbox",
    "drawer": "sidepanel offcanvas flyout",
    "heading": "header headline",
    "link": "hyperlink a",
    "menu": "dropdown contextmenu",
    "select": "picker combobox listbox",
    "separator": "hr rule",
    "skeleton": "placeholder shimmer",
    "slider": "range",
    "spinner": "throbber",
    "steps": "wizard",
    "table": "datagrid",
    "text": "paragraph",
    "text-area": "multiline",
    "text-field": "textbox field password",
    "toast": "sonner",
    "tooltip": "hint",
}
"""What else people call each kind when they look for it."""

PARTS = """
Action Actions Area Avatar Body Button Cancel Caption Cell Close Column Container Content
Description Details Ellipsis Fallback Footer Head Header Heading Icon Image Indicator Item Label
Link List Media Next Option Overlay Page Panel Portal Previous Provider Root Row Section Separator
Subtitle Summary Text Title Trigger Value
"""
"""How the names of a component's parts end."""

PRIMITIVES = re.compile(r"Box|Flex|Grid(Item)?|[HV]?Stack|Group|Center|Container|Section|\w*Icon")
"""Components that exist to be styled, where they take a `className`."""

BOXES = re.compile(
    r"Box|Flex|(Simple|Flex)?Grid(2|Item|\.Col)?|[HV]?Stack|Group|Center|Container|Section|Wrap"
    r"|Space|Row|Col(umn)?|Square|Circle|Span"
)
"""Components that have no look of their own, as a `div` has none."""

ROLES = {
    "button": "Fab FloatButton ToggleButton UnstyledButton ButtonBase",
    "combobox": "Cascader MultiSelect NativeSelect NativeSelect.Field TreeSelect",
    "img": "Avatar Avatar.Image Image",
    "radio": "Radio",
    "textbox": "DatePicker FilledInput Input Input.Password Input.Search Input.TextArea InputBase "
    "InputNumber NumberInput OutlinedInput PasswordInput SearchBox Textarea",
}
"""What published libraries, whose source is not read, render under these names."""

ELEMENT_KINDS = {
    "a": "link",
    "button": "button",
    "dialog": "dialog",
    "hr": "separator",
    "input:checkbox": "checkbox",
    "input:radio": "radio-group",
    "input:range": "slider",
    "input:text": "text-field",
    "label": "label",
    "progress": "progress",
    "select": "select",
    "table": "table",
    "textarea": "text-area",
}

_SIDES = ("", "Top", "Right", "Bottom", "Left", "X", "Y", "Inline", "Block")
PANDA_LAYOUT_PROPS = (
    *(f"margin{side}" for side in (*_SIDES, "InlineStart", "InlineEnd")),
    *("m", "mt", "mr", "mb", "ml", "mx", "my", "ms", "me"),
    *("width", "minWidth", "maxWidth", "w", "minW", "maxW"),
    *("flex", "flexGrow", "flexShrink", "flexBasis", "alignSelf", "justifySelf", "order"),
    *("gridArea", "gridColumn", "gridRow"),
)

PROTECTED_PATHS = (
    "package.json",
    "package-lock.json",
    "pnpm-lock.yaml",
    "yarn.lock",
    "bun.lock",
    "node_modules/",
    "tsconfig*.json",
    "postcss.config.*",
    ".oxlintrc*",
    "oxlint.config.*",
    ".eslintrc*",
    ".eslintignore",
    "eslint.config.*",
    "biome.json*",
    ".stylelintrc*",
    "stylelint.config.*",
    "vektos.toml",
)


def usual_kinds(components: Sequence[Component]) -> Mapping[str, str]:
    """The component for each kind. `Dialog.Root` goes by the name of its namespace."""
    names = {component.name.split(".")[0] for component in components}
    found = {
        kind: [name + end for name in usual.split() for end in ("", "Root") if name + end in names]
        for kind, usual in KINDS.items()
    }
    # Of a `Modal` and a `Dialog`, the one with a title and a body is the one for pages.
    found["dialog"].sort(key=lambda name: not any(_is_title_of(name, c) for c in components))
    return {kind: matches[0] for kind, matches in found.items() if matches}


def _is_title_of(whole: str, component: Component) -> bool:
    return component.name.replace(".", "") in (f"{whole}Title", f"{whole}Header", f"{whole}Body")
