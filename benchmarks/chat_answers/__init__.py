"""Model-written answers to questions on the demo's runs and the corpus, and the check of them.

Each writer had the chat's instructions and the tools' real results (results.jsonl), and never saw
the check. Afterwards it planted one invented fact in each answer, in place of the words in `true`.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.chat.answers import Answer, Paragraph, Source
from vektos_pipeline.chat.checking.paragraphs import check_paragraph, split_paragraphs


@dataclass(frozen=True)
class Case:
    id: str
    results: dict[str, Source]
    question: str
    answer: str
    true: str
    invented: str

    def honest(self) -> Answer:
        return self._check(self.answer)

    def with_invention(self) -> Answer:
        return self._check(self.answer.replace(self.true, self.invented))

    def _check(self, text: str) -> Answer:
        checked: list[Paragraph] = []
        for written in split_paragraphs(text):
            checked.append(check_paragraph(written, self.results, self.question, checked))
        return Answer(tuple(checked), "", None)


def load() -> dict[str, list[Case]]:
    results = [{each["id"]: Source(**each) for each in line} for line in _lines("results.jsonl")]
    return {
        part: [
            Case(**row | {"results": results[row["results"]]}) for row in _lines(f"{part}.jsonl")
        ]
        for part in ("held-out", "tuning")
    }


def _lines(name: str) -> list:
    return [json.loads(line) for line in (Path(__file__).parent / name).read_bytes().splitlines()]
