"""How many honest answers the chat flags, and how many with an invented fact it calls checked.

python -m benchmarks.chat_answers [tuning | held-out]

Naming a part lists its mistakes.
"""

import sys

from benchmarks.chat_answers import Case, load


def print_figures(parts: dict[str, list[Case]]) -> None:
    print("| Answers | Honest: flagged | Honest: cite nothing | Invented: called checked |")
    print("|---|--:|--:|--:|")
    for name, cases in parts.items():
        honest = [case.honest() for case in cases]
        flagged = sum(answer.problems > 0 for answer in honest)
        uncited = sum(not (answer.problems or answer.sources) for answer in honest)
        missed = sum(case.with_invention().verdict == "checked" for case in cases)
        print(f"| {name} ({len(cases)}) | {flagged} | {uncited} | {missed} |")


def print_mistakes(cases: list[Case]) -> None:
    for case in cases:
        for part in case.honest().parts:
            if part.problem:
                print(f"{case.id} flagged: {part.text}: {part.problem}")
        if case.with_invention().verdict == "checked":
            print(f"{case.id} missed: {case.true} → {case.invented}")


if __name__ == "__main__":
    if sys.argv[1:]:
        print_mistakes(load()[sys.argv[1]])
    else:
        print_figures(load())
