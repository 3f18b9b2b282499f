"""Finds the places where a script uses something as a style. Only what reaches one is a style."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from vektos_pipeline.syntax.dom import DomWrites
from vektos_pipeline.syntax.elements import Attribute, Element
from vektos_pipeline.syntax.model import Condition, Notation, Origin
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.pass_through import BUILT_IN_METHODS
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.syntax.steps import ANY
from vektos_pipeline.syntax.styles import Styles, Use, arguments_of
from vektos_pipeline.syntax.stylesheets import Stylesheets
from vektos_pipeline.syntax.styling import STYLED, Job, job_of
from vektos_pipeline.syntax.texts import Text
from vektos_pipeline.syntax.values import (
    CLASS_HELPERS,
    Entry,
    Path,
    Result,
    Value,
    is_class_prop,
    is_style_prop,
)

_SVG_PAINT = frozenset({"fill", "stroke", "color", "stopColor", "floodColor", "lightingColor"})
_CHARTS = re.compile(r"chart|nivo|victory|visx|plot|vega|sparkline")
_NO_STYLES = BUILT_IN_METHODS | {"attrs", "withConfig"}
# A fixed path this long came out of a drawing program; a chart's is computed, or short.
_TRACED_PATH = 150
_FEWEST_FILLS = 3
_RECIPES = (Job.RECIPE, Job.SLOT_RECIPE, Job.CLASS_RECIPE, Job.FACTORY)
_RECIPE: tuple[Path, ...] = (("base",), ("variants", ANY, ANY), ("compoundVariants", ANY, "css"))
_CLASS_RECIPE: tuple[Path, ...] = (
    ("base",),
    ("slots", ANY),
    ("variants", ANY, ANY),
    *(
        (group, ANY, key)
        for group in ("compoundVariants", "compoundSlots")
        for key in ("class", "className")
    ),
)


class Sinks:
    def __init__(self, module: Module, styles: Styles, sheets: Stylesheets) -> None:
        self._module, self._styles, self._sheets = module, styles, sheets
        self._flow, self._dialect = styles.flow, styles.dialect

    def read(self, elements: Sequence[Element]) -> None:
        artwork = _artwork(elements)
        # Elements come first, because they say which calls style an icon.
        for element in elements:
            for attribute in element.attributes:
                is_own_paint = element in artwork and attribute.name in _SVG_PAINT
                value = attribute.expression
                if value and not is_own_paint and not _is_read_elsewhere(element, attribute, value):
                    self.read_attribute(element, attribute, value)
        for call in self._module.calls:
            self.read_call(Value(self._module, call))
        DomWrites(self._module, self._sheets).read(elements)

    def read_attribute(self, element: Element, attribute: Attribute, value: Value) -> None:
        name = attribute.name
        is_class = is_class_prop(name) or name == "UNSAFE_className"
        # On a plain element, `css` is emotion's.
        is_plain_css = name == "css" and not (element.takes_style_props or self._is_system(element))
        if self._dialect.is_themed_prop(name) and not is_plain_css:
            use = Use("panda", element.place, _shows_icon(element), callbacks="theme")
            self._styles.read_object(value, use)
        elif self._dialect.is_slot_prop(name) and self._is_system(element):
            self._read_slots(value, Use("inline", element.place, callbacks="theme"), "&::part({})")
        elif name.endswith("Props") and self._is_system(element):
            self._read_slot_props(element, attribute, value)
        elif is_class or (is_style_prop(name) and name not in self._dialect.style_props):
            use = Use("inline", element.place, _shows_icon(element), callbacks="theme")
            if is_class:
                self._styles.read_classes(value, use, (ANY,) if name == "classNames" else ())
            else:
                self._styles.read_object(value, use)
        elif name not in _SVG_PAINT and _is_chart(element):
            self._styles.read_paints(value, Use("attribute", element.place), name)
        elif notation := self._notation(element, name):
            callbacks = "theme" if notation == "panda" else None
            use = Use(notation, element.place, element.is_icon, callbacks=callbacks)
            if element.takes_style_props and self._dialect.lacks_condition(name):
                self._styles.conditions.append(Condition(name, attribute.place, use.around, None))
            self._styles.read_object(
                value, use, prop=None if self._dialect.is_condition(name) else name
            )

    def _read_slots(self, value: Value, use: Use, selector: str) -> None:
        """Reads an object that has a style for each key. `selector` makes a selector of the key."""
        for slot in self._styles.unfold(value, use):
            if isinstance(slot, Entry) and slot.value:
                inside = use._replace(selectors=(selector.format(slot.key),))
                self._styles.read_object(slot.value, inside)
                # Some libraries hand the callback a `css` tag of their own.
                for made in self._flow.resolve(slot.value):
                    if isinstance(made, Result) and made.origin == (use.callbacks, "css"):
                        self._read_css(arguments_of(made), inside)

    def _read_css(self, values: list[Value], use: Use) -> None:
        for value in values:
            if value.node.type == "template_string":
                self._sheets.read(Text.of(value))
            else:
                self._styles.read_object(value, use)

    def _read_slot_props(self, element: Element, attribute: Attribute, value: Value) -> None:
        """Reads the styles in `slotProps={{ paper: { sx } }}` and `PaperProps={{ style }}`."""
        for prop in (*self._flow.unfold(value), *self._flow.unfold(value, (ANY,))):
            if not (isinstance(prop, Entry) and prop.value and (key := prop.key)):
                continue
            if is_class_prop(key) or key == "style" or self._dialect.is_themed_prop(key):
                self.read_attribute(element, attribute._replace(name=key), prop.value)

    def _notation(self, element: Element, name: str) -> Notation | None:
        """How a prop's value is read, if it is or may be a style."""
        if element.tag and not element.takes_style_props:
            return "css" if name in _SVG_PAINT else None
        is_condition = self._dialect.is_condition(name)
        if not is_condition and name not in self._dialect.style_props:
            return None
        if element.takes_style_props:
            return "panda"
        if element.origin and self._is_system(element):
            return self._dialect.notation_of(element.origin, name)
        is_from_a_package = element.origin and not element.origin.module.startswith(".")
        return "attribute" if is_from_a_package and not is_condition else None

    def _is_system(self, element: Element) -> bool:
        return element.origin is not None and self._dialect.owns(element.origin.module)

    def read_call(self, call: Value) -> None:
        job = self._job(call.node)
        if job is None:
            return
        given = [call.at(node) for node in arguments(call.node)]
        use = Use("panda", call.module.place(call.node), call.node in self._styles.icon_calls)
        is_tagged = bool(given) and given[0].node == call.node.child_by_field_name("arguments")
        if job in (Job.CLASSES, Job.TWIN):
            for value in given:
                self._styles.read_classes(value, use)
        elif is_tagged and job is not Job.CLASS_RECIPE:
            self._sheets.read(Text.of(given[0]))
        elif job in (Job.STYLE, Job.CSS_IN_JS):
            if job is Job.CSS_IN_JS:
                use = use._replace(notation="inline", callbacks="props")
            for value in given:
                self._styles.read_object(value, use)
        elif job is Job.SLOTS:
            for value in given[:1]:
                self._read_slots(value, use._replace(notation="inline", callbacks="theme"), ".{}")
        elif job in _RECIPES:
            self._read_recipe(job, given[1:2] if job is Job.FACTORY else given, use)

    def _job(self, call: Node) -> Job | None:
        name = self._module.method_name(call)
        if name in CLASS_HELPERS:
            return Job.CLASSES
        callee = call.child_by_field_name("function")
        if callee is None or (callee.type == "member_expression" and name in _NO_STYLES):
            return None
        for outcome in self._flow.meaning(self._module, callee):
            if isinstance(outcome, Origin) and (job := job_of(outcome, self._dialect)):
                return job
            # `styled(Card)` and `makeStyles()` are themselves called with the styles.
            if isinstance(outcome, Result) and (job := job_of(outcome.origin, self._dialect)):
                if job in STYLED:
                    return Job.TWIN if job is Job.TWIN else Job.CSS_IN_JS
                if job is Job.SLOTS and not arguments_of(outcome):
                    return job
        return None

    def _read_recipe(self, job: Job, given: list[Value], use: Use) -> None:
        """Variant names are passed over by position, so none can be taken for a property."""
        for value in given:
            if job in (Job.CLASS_RECIPE, Job.RECIPE):
                for path in ((), *_CLASS_RECIPE):
                    self._read_recipe_classes(value, use, path, slots=job is Job.CLASS_RECIPE)
            for path in _RECIPE if job is not Job.CLASS_RECIPE else ():
                if job is not Job.SLOT_RECIPE:
                    self._styles.read_object(value, use, path)
                    continue
                for slot in self._flow.unfold(value, path):
                    if isinstance(slot, Entry) and slot.value:
                        on_icon = "icon" in (slot.key or "").lower()
                        self._styles.read_object(slot.value, use._replace(on_icon=on_icon))

    def _read_recipe_classes(self, value: Value, use: Use, path: Path, *, slots: bool) -> None:
        for outcome in self._flow.unfold(value, path):
            if isinstance(outcome, Value):
                self._styles.read_classes(outcome, use)
            elif isinstance(outcome, Entry) and outcome.value and path and slots:
                self._styles.read_classes(outcome.value, use)


def _artwork(elements: Sequence[Element]) -> set[Element]:
    """The parts of drawings, such as logos, whose colours are as much their own as a photo's."""
    drawings: dict[Element | None, Element] = {}
    for element in elements:
        if element.tag == "svg" or element.parent in drawings:
            drawings[element] = drawings.get(element.parent, element)
    traced = {
        drawing
        for part, drawing in drawings.items()
        if part and len(part.value_of("d") or "") >= _TRACED_PATH
    }
    fills: dict[Element, set[str | None]] = {}
    for part, drawing in drawings.items():
        if part and part.tag == "path" and part.value_of("d") and part.value_of("fill"):
            fills.setdefault(drawing, set()).add(part.value_of("fill"))
    traced |= {drawing for drawing, colors in fills.items() if len(colors) >= _FEWEST_FILLS}
    return {part for part, drawing in drawings.items() if part and drawing in traced}


def _is_chart(element: Element) -> bool:
    origin = element.origin
    return origin is not None and bool(_CHARTS.search(origin.module)) and not element.is_icon


def _shows_icon(element: Element) -> bool:
    if element.is_icon:
        return True
    return len(element.children) == 1 and element.children[0].is_icon and len(element.content) == 1


def _is_read_elsewhere(element: Element, attribute: Attribute, value: Value) -> bool:
    """Whether a spread brought the prop from another element, where it is read already."""
    if not (is_class_prop(attribute.name) or is_style_prop(attribute.name)):
        return False
    place, tag = attribute.place, element.place
    if place.source is tag.source and tag.start <= place.start < tag.end:
        return False
    return value.node.parent is not None and value.node.parent.type == "jsx_attribute"
