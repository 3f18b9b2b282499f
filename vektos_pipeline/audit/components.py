"""Which names are the system's components, and which only claim to be."""

import re
from collections.abc import Iterator, Sequence

from vektos_pipeline.audit.claims import A_SLIP, Claims
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.names import Name, are_mostly
from vektos_pipeline.audit.words import cue, usual_components, word_list
from vektos_pipeline.contexts.families import by_synonym, family_of
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.suggestions import closest, listed
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.conventions import PARTS
from vektos_pipeline.systems.model import Component, DesignSystem
from vektos_pipeline.systems.tokens.names import words_of

_COMPONENT = re.compile(r"<?([A-Z][a-z\d]\w*(?:\.[A-Z]\w*)*)(?: ?/?>)?")
_IMPORT = re.compile(r"""\bimport\s([^;'"()]{1,500})["']([^"'\n]+)["']""")
_DEFINITION = re.compile(r"\b(?:function|const|class) ([A-Z]\w*)")
_INSTALLATION = re.compile(r"\b(?:npx|dlx|bunx) \S+(?: \S+)? add ([\w -]+)")
_VIA = re.compile(r" \(?via ")
_LOOKS_BACK = 1000


class Components:
    def __init__(self, system: DesignSystem, code: TeamCode, text: str) -> None:
        """`text` is the guidance, which may bring in names of its own."""
        self._system, self._code = system, code
        self._vocabulary = vocabulary_of(system)
        self._heads = {each.name.partition(".")[0]: each for each in system.components}
        self._real = {*self._heads, *self._vocabulary.components, *(system.exports or ())}
        self._modules = {each.module for each in system.components}
        self._usual, self._claims = usual_components(), Claims(system, code)
        foreign = (n for n, module in _IMPORT.findall(text) if not self._vocabulary.owns(module))
        brought = " ".join([*foreign, *_DEFINITION.findall(text), *_INSTALLATION.findall(text)])
        self._brought = set(re.findall(r"[\w-]+", brought))
        if cue("installs").search(text):
            # It says how to get any of shadcn's, so it does not claim that the app has them all.
            installed = {"-".join(words_of(name)) for name in self._real}
            self._brought |= word_list("catalogue") - installed
        self.is_named = system.name.lstrip("@~#/") in text
        """Whether the guidance names the system, and so is surely about it."""
        is_shown = not self._heads.keys().isdisjoint(re.findall(r"[`<]([A-Z]\w*)", text))
        self.is_subject = self.is_named or is_shown or bool(cue("interface").search(text))
        """Whether it may be about the system."""

    def module_of(self, tag: str) -> str | None:
        """Where a tag with no import comes from, unless the team means another by that name."""
        if tag not in self._heads or self._code.prefers_another(tag):
            return None
        if tag in self._brought and (tag in word_list("others") or not self.is_named):
            return None
        return self._heads[tag].module or self._system.name

    def subjects_of(self, name: Name) -> list[Component] | None:
        """What a prop or a value is said of: by its clause, its row, or the titles above it.

        None where that is a component of somebody else's.
        """
        passage = name.passage
        for text in (
            name.before + name.after,
            passage.text[: name.start][-_LOOKS_BACK:],
            *passage.row[:1],
        ):
            written = re.findall(r"(`<?)?\b([A-Z][a-z]\w*(?:\.[A-Z]\w*)?)", text)
            if any(is_code and not self.module_of(n.split(".")[0]) for is_code, n in written):
                return None
            if named := [n for _, n in written if self.module_of(n.partition(".")[0])]:
                return self._families(named)
        for title in reversed(passage.above):
            words = [word for word in words_of(re.sub(r"\(.*\)", "", title)) if word.isalpha()]
            rest = "".join(word for word in words if word not in word_list("titles"))
            if named := [n for n in self._heads if rest in (n.lower(), f"{n.lower()}s")]:
                return self._families(named) if self.module_of(named[0]) else None
            if rest and title in passage.headings:
                break
        return []

    def check(self, names: Sequence[Name]) -> Iterator[Finding]:
        """The faults of the components in one list, which may be of one name."""
        written = {name: found[1] for name in names if (found := _COMPONENT.fullmatch(name.text))}
        real = [text for text in written.values() if text in self._real]
        to_install = [t for t in written.values() if self._is_brought("-".join(words_of(t)))]
        is_ours = len(real) > 1 and are_mostly(list({*real, *to_install}), names)
        for name, text in written.items():
            component = self._vocabulary.components.get(text)
            if component and component.deprecated is not None:
                if name.is_code and name.is_recommended and self.module_of(text.split(".")[0]):
                    note = component.deprecated or "Take it out, or say that it is."
                    yield Finding("deprecated", f"{text} is deprecated. {note}", line=name.line)
            elif (is_ours or are_mostly(real, names)) and name.is_item:
                is_a_name = (name.is_code or text in self._usual) and not _VIA.match(name.after)
                if is_a_name and self._is_nowhere(text) and name.claims("component"):
                    yield Finding("unknown-component", self._lacks(text), line=name.line)
            elif name.is_code and self._is_offered(name, text):
                yield Finding("unknown-component", self._lacks(text), line=name.line)

    def invented(self, element: Element, *, has_spare_import: bool = False) -> str | None:
        """The fault of a tag with no import that is meant as the system's, and is not."""
        if not element.origin or element.origin.module or not self._is_nowhere(element.name):
            return None
        is_shown = self._claims.is_shown(element, has_spare_import=has_spare_import)
        return self._lacks(element.name) if is_shown else None

    def wrong_import(self, module: str, name: str) -> str | None:
        """The fault of an import from a module under the system's name, or named like it."""
        if module == self._system.name:
            return None
        if not self._vocabulary.owns(module):
            return self._wrong_package(module, name)
        last = module.rpartition("/")[2]
        if name == "default" and re.match("[A-Z]", last) and self._is_nowhere(last):
            return self.wrong_module(module)
        if not _COMPONENT.fullmatch(name) or cue("placeholder").search(last):
            return None
        home = self._heads[name].module if name in self._heads else None
        if home and home != module and not self._code.imports(module, name):
            return _moved(name, module, home)
        if name in self._real or self._code.imports(module, name):
            return None
        is_listed = module in self._modules and self._system.exports is not None
        is_absent = self._code.has_module(last) and not self._code.has_word(name)
        return self._lacks(name) if is_listed or is_absent else self.wrong_module(module)

    def wrong_module(self, module: str) -> str | None:
        """The fault of a specifier under the system's name that leads nowhere."""
        inner = module.removeprefix(f"{self._system.name}/")
        if inner == module or module in self._modules or inner in self._brought:
            return None
        if cue("placeholder").search(inner):
            return None
        if re.fullmatch(r"[A-Z]\w+", inner) and self._system.library:
            is_missing = inner not in self._real and self._system.exports is not None
        else:
            # Only of a folder of the team's, such as `@/components/ui`, are all modules known.
            is_a_folder = None not in self._modules or self._system.name[1:2] == "/"
            is_listed = is_a_folder and bool(self._modules and self._code.files)
            is_missing = is_listed and not self._code.has_module(inner)
        if not is_missing:
            return None
        files = {each.rpartition("/")[2]: each for each in self._modules if each}
        near = files.get(closest(inner, files, A_SLIP) or "")
        return f"There is no {module}. {f'Use {near}.' if near else 'Add it, or take this out.'}"

    def _wrong_package(self, module: str, name: str) -> str | None:
        """`@acme/ui` for `@acme/ds`. A library's publisher has other packages with its names."""
        scope = re.match(r"@[\w-]+/", self._system.name)
        if not scope or self._system.library or not module.startswith(scope[0]):
            return None
        if name not in self._heads or self._code.imports(module, name):
            return None
        return _moved(name, module, self._heads[name].module or self._system.name)

    def _families(self, names: Sequence[str]) -> list[Component]:
        return [part for name in names for part in family_of(self._system, name)]

    def _is_nowhere(self, name: str) -> bool:
        """Whether it is neither the system's, nor the team's, nor a framework's."""
        head, _, part = name.partition(".")
        if not self._heads or name in self._real or name in word_list("others"):
            return False
        if part and head not in self._heads:
            return self._is_nowhere(head)
        if part:
            is_known = self._system.exports is not None and self.module_of(head)
            return bool(is_known) and not self._code.has_word(name)
        is_plural = name.removesuffix("s") in self._real and name not in self._usual
        is_placeholder = cue("placeholder").search(" ".join(words_of(name)))
        is_brought = self._is_brought("-".join(words_of(name))) or name in self._brought
        if self._code.has_word(name) or is_brought or is_plural or is_placeholder:
            return False
        # A library comes in several packages. What shadcn copies has Radix's names.
        return not (self._system.library and self._code.has_in_packages(name))

    def _is_brought(self, module: str) -> bool:
        """Whether the guidance says how to get it, or what it is a part of: `tabs-list`."""
        whole, _, part = module.rpartition("-")
        return module in self._brought or (whole in self._brought and part in PARTS.lower().split())

    def _is_offered(self, name: Name, text: str) -> bool:
        is_offered = self._is_nowhere(text) and self._claims.is_offered(name, text)
        return is_offered and name.claims("component")

    def _lacks(self, name: str) -> str:
        system, head = self._system, name.partition(".")[0]
        wholes = (whole for whole in self._heads if head.startswith(whole))
        family = [each.name for each in family_of(system, max(wholes, key=len, default=""))]
        if meant := by_synonym(system, name) or closest(name, self._heads, A_SLIP):
            remedy = f"Use {meant}."
        elif len(family) > 1:
            remedy = f"Choose from: {listed(family)}."
        else:
            remedy = "Add it, or take this out."
        return f"{system.name} has no {name}. {remedy}"


def _moved(name: str, module: str, home: str) -> str:
    return f"{name} is not in {module}. Import it from {home}."
