"""What an element looks like, in the few terms that tell one kind of component from another."""

import re
from collections.abc import Iterable, KeysView
from functools import cached_property, lru_cache

from vektos_pipeline.graders.knowledge.colors import oklch
from vektos_pipeline.graders.knowledge.data import table
from vektos_pipeline.graders.knowledge.tailwind import split_variants
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.declarations import Declaration

_NOTHING = re.compile(r"0(?:px)?|none|transparent|false|undefined|unset|inherit")
_LENGTH = re.compile(r"(?<![\w.-])(\d{1,6}(?:\.\d+)?|\.\d+)(px|r?em)\b")
_NUMBER = re.compile(r"\d{1,6}(?:\.\d+)?")
_STATUS = re.compile(
    r"danger|destructive|error|critical|negative|warn|caution|success|positive|info(?!rmation)"
    r"|(?<![a-z])(?:red|rose|orange|amber|yellow|green|emerald|blue|sky)",
    re.I,
)
_ACCENT = re.compile(
    r"invers|primary|accent|brand|indigo|violet|purple|pink|teal|cyan|gradient-|^linear-(?!grad)",
    re.I,
)
_SEE_THROUGH = re.compile(
    r"/\[?[\d.]+%?\]?\)?$|rgba|hsla|alpha|overlay|backdrop|scrim|#\w{8}", re.I
)
_STEP = 4
_LIBRARY_STEP = 8
_WRITTEN_COLOR = re.compile(r"#|(?:rgb|hsl|okl)\w*\([\d.]")
_CHANGES_LITTLE = frozenset({"sm", "md", "lg", "xl", "2xl", "dark"})

Trait = tuple[str, Declaration]


@lru_cache(maxsize=1)
def _trait_names() -> dict[str, str]:
    return {name: trait for trait, names in table("looks")["css"].items() for name in names.split()}


@lru_cache(maxsize=1)
def _class_patterns() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), trait) for pattern, trait in table("looks")["tailwind"].items()]


@remembered
def _read_class(vocabulary: Vocabulary, written: str) -> Trait | None:
    prefix = tailwind.prefix if (tailwind := vocabulary.system.tailwind) else ""
    variants, name = split_variants(written.removeprefix(prefix))
    if not _CHANGES_LITTLE.issuperset(variants):
        return None
    for pattern, trait in _class_patterns():
        if match := pattern.fullmatch(name.strip("!").removeprefix(prefix)):
            value = (match[1] if match.lastindex else None) or "yes"
            value = "1px" if value == "px" else value.removeprefix("[").removesuffix("]")
            return (trait, Declaration("class", value, is_scaled=True)) if trait else None
    return None


class Look:
    def __init__(self, vocabulary: Vocabulary, declarations: Iterable[Declaration]) -> None:
        self._vocabulary = vocabulary
        self.classes: list[str] = []
        self._traits: dict[str, list[Declaration]] = {}
        for declared in declarations:
            if declared.property == "class":
                self.classes.append(declared.value)
                trait = _read_class(vocabulary, declared.value)
            else:
                name = _trait_names().get(declared.property)
                trait = (name, declared) if name else None
            if trait:
                self._traits.setdefault(trait[0], []).append(trait[1])

    @property
    def traits(self) -> KeysView[str]:
        return self._traits.keys()

    def has(self, *traits: str) -> bool:
        """Whether any of them is set, to something that shows."""
        given = (each for trait in traits for each in self._traits.get(trait, ()))
        return any(not _NOTHING.fullmatch(each.value) for each in given)

    def says(self, trait: str, pattern: str) -> bool:
        return any(re.search(pattern, each.value, re.I) for each in self._traits.get(trait, ()))

    def is_computed(self, trait: str) -> bool:
        return any(not each.is_literal for each in self._traits.get(trait, ()))

    def pixels(self, *traits: str, side: int = 0) -> float | None:
        """The size of the first of them that is set. `side` is 1 for the second of `4px 8px`."""
        for trait in traits:
            for declared in self._traits.get(trait, ())[:1]:
                values = [declared.value] if "(" in declared.value else declared.value.split()
                value = values[min(side, len(values) - 1)] if values else ""
                return self._pixels(trait, declared._replace(value=value))
        return None

    def _pixels(self, trait: str, declared: Declaration) -> float | None:
        vocabulary, value = self._vocabulary, declared.value
        variable = re.search(r"--[\w-]+", value)
        token = vocabulary.variables.get(variable[0]) if variable else None
        scale = table("looks")["scales"].get(trait, "spacing")
        if declared.is_scaled and not token:
            token = vocabulary.token(scale, value)
        if length := _LENGTH.search(token.values["light"] if token else value):
            return float(length[1]) * (1 if length[2] == "px" else 16)
        if not _NUMBER.fullmatch(value):
            return None
        is_step = declared.property == "class" or vocabulary.system.styling == "panda"
        if declared.is_scaled and is_step:
            return float(value) * _STEP
        library = vocabulary.system.library
        is_multiple = declared.is_scaled and library is not None and scale in library.multiples
        return float(value) * (_LIBRARY_STEP if is_multiple else 1)

    @property
    def width(self) -> float | None:
        return self.pixels("width", "size")

    @property
    def height(self) -> float | None:
        return self.pixels("height", "size")

    @property
    def padding_x(self) -> float | None:
        return self.pixels("padding-x", "padding", side=1)

    @property
    def padding_y(self) -> float | None:
        return self.pixels("padding-y", "padding")

    @property
    def is_roomy(self) -> bool:
        """Whether it is padded as a box is, and not as a label."""
        size = self.padding_y
        return self.has("padding") if size is None else size >= 12

    @property
    def is_round(self) -> bool:
        return self.says("radius", r"full|pill|circ|round$|^(?:50|100)%|^\d{3,}|^99")

    @property
    def is_square(self) -> bool:
        return self.width is not None and self.width == self.height

    @property
    def floats(self) -> bool:
        return self.says("position", "absolute|fixed")

    @property
    def covers_screen(self) -> bool:
        is_cornered = self.says("top", "^0") and self.says("left", "^0")
        is_wide = self.says("right", "^0") or self.says("width", "full|screen|100")
        is_tall = self.says("bottom", "^0") or self.says("height", "full|screen|100")
        is_whole = self.says("inset", "^0(?:px)?$") or (is_cornered and is_wide and is_tall)
        return is_whole and self.says("position", "fixed")

    @property
    def dims(self) -> bool:
        """Whether what is behind it shows through."""
        if self.has("fill") and self.has("fill-opacity"):
            return True
        return any(_SEE_THROUGH.search(each.value) for each in self._traits.get("fill", ()))

    @cached_property
    def has_status_fill(self) -> bool:
        return any(map(self._is_status, self._traits.get("fill", ())))

    @property
    def has_plain_fill(self) -> bool:
        """Whether it is filled with a surface's colour, or not at all."""
        fills = self._traits.get("fill", ())
        return not fills or any(
            not (self._is_status(fill) or _is_accent(fill.value)) for fill in fills[:1]
        )

    @staticmethod
    def _is_status(fill: Declaration) -> bool:
        if "gradient" in fill.value:
            return False
        if _WRITTEN_COLOR.match(fill.value) and (color := oklch(fill.value)):
            return color.lightness > 0.6 and not color.is_grey
        return bool(_STATUS.search(fill.value))

    @property
    def has_small_text(self) -> bool:
        size = self.pixels("font-size")
        return self.says("font-size", "xs|sm|caption|[12]00$") if size is None else size <= 14

    @property
    def has_large_text(self) -> bool:
        size = self.pixels("font-size")
        return self.says("font-size", r"xl\b") if size is None else size >= 20


def _is_accent(fill: str) -> bool:
    is_painted = "gradient(" in fill and re.search(r"#\w|rgb|url", fill)
    return bool(is_painted or _ACCENT.search(fill))
