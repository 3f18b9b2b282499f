"""What a page cannot do. Every server and file here is the test's own."""

import json
import socket

import pytest

from tests.support.code_grading import grade_each, page, page_file, rules
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.code.visit import Visit
from vektos_pipeline.tasks.model import Step, Task
from vektos_pipeline.toolchain import browser, sandbox
from vektos_pipeline.toolchain.watchdog import Limits

HELLO = page("Hello")


@pytest.fixture
def listeners():
    """A TCP and a UDP socket on loopback, which keep whatever reaches them."""
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        tcp.setblocking(False)
        udp.setblocking(False)
        yield tcp, udp


@pytest.mark.parametrize("whole_browser", [False, True])
def test_a_page_reaches_no_server_and_no_file(listeners, tmp_path, monkeypatch, whole_browser):
    # The headless shell is preferred, but most users have only the whole browser.
    if whole_browser:
        monkeypatch.setattr(browser, "_NAMES", [n for n in browser._NAMES if "shell" not in n])
    tcp, udp = listeners
    (tmp_path / "private.txt").write_text("swordfish")
    targets = {
        "tcp": f"127.0.0.1:{tcp.getsockname()[1]}",
        "udp": f"127.0.0.1:{udp.getsockname()[1]}",
        "file": (tmp_path / "private.txt").as_uri(),
    }
    source = {"page.tsx": page_file("reaches-out"), "targets.json": json.dumps(targets)}
    task = Task("reaches", "", "", required_texts=("Refused",))
    grade = grade_each(rendering, {"reaches": source}, [task])["reaches"]
    assert (rules(grade), grade.fulfilment) == ([], 1)
    with pytest.raises(BlockingIOError):
        tcp.accept()
    with pytest.raises(BlockingIOError):
        udp.recv(1)


def test_the_bundler_reads_nothing_outside_the_run_and_the_toolchain(tmp_path):
    (tmp_path / "private.json").write_text('"swordfish"')
    (tmp_path / "private.css").write_text("main { color: red }")
    climb = "../" * 30 + str(tmp_path).lstrip("/")
    cases = {
        specifier: page("{word}", f'import word from "{specifier}/private.json";')
        for specifier in (tmp_path, climb, f"react/{climb}", f"@/{climb}")
    }
    cases["pattern"] = page("{require(`" + climb + "/${'private'.trim()}.json`)}")
    cases["stylesheet"] = {
        "page.tsx": page("Hello", 'import "./a.css";'),
        "a.css": f'@import "{climb}/private.css";',
    }
    for name, grade in grade_each(rendering, {str(k): v for k, v in cases.items()}).items():
        assert rules(grade) == ["build-failed"], name


def test_nothing_of_a_run_is_executed_outside_the_browser(tmp_path):
    mark = tmp_path / "executed"
    touch = f"globalThis.process?.getBuiltinModule?.('fs').writeFileSync('{mark}', '')"
    configs = ("panda.config.ts", "oxlint.config.ts", "postcss.config.cjs", "tailwind.config.js")
    files = dict.fromkeys(configs, f"{touch}; export default {{}};")
    # Panda would evaluate this to learn the value.
    files["page.tsx"] = page(f'<p className={{css({{ p: Function("{touch}")() }})}}>Hello</p>')
    assert grade_each(rendering, {"run": files})["run"].fulfilment == 1
    assert not grade_each(compiling, {"run": files})["run"].unmeasured
    assert not mark.exists()


def test_what_one_page_stores_the_next_does_not_find():
    store = 'localStorage.a = sessionStorage.a = name = "a"; Object.prototype.seen = 1;'
    cookie = 'document.cookie = "a=1; domain=page.invalid";'
    stay = 'addEventListener("beforeunload", (event) => event.preventDefault());'
    button = "<button style={{ width: 300, height: 300 }}>Go</button>"
    writes = page(button, f"{cookie} {stay} addEventListener('pagehide', () => {{ {store} }});")
    found = "localStorage.length || sessionStorage.length || document.cookie || name || ({}).seen"
    hover = "<style>{'button:hover { display: none }'}</style>"
    reads = page(f"{hover}{{!found && {button}}}", f"const found = {found};")
    tasks = [
        Task("writes", "", "", steps=(Step("click", "button", "Go"),)),
        Task("reads", "", "", required_texts=("Go",)),
    ]
    grades = grade_each(rendering, {"writes": writes, "reads": reads}, tasks)
    assert [rules(grade) for grade in grades.values()] == [[], []]


@pytest.mark.parametrize(
    ("code", "limits"),
    [
        ("while (true);", Limits(cpu_s=3)),
        ("addEventListener('pagehide', () => { while (true); });", Limits(cpu_s=3)),
        ("const kept = []; while (true) kept.push(new Uint8Array(1e7).fill(1));", Limits(600, 800)),
    ],
    ids=["endless loop", "endless farewell", "memory hog"],
)
def test_a_page_that_passes_a_limit_gets_a_finding_and_the_batch_goes_on(monkeypatch, code, limits):
    monkeypatch.setattr(sandbox, "LIMITS", limits)
    grades = grade_each(rendering, {"greedy": page("Hello", inside=code), "next": HELLO})
    [finding] = grades["greedy"].violations
    assert (finding.rule, grades["greedy"].fulfilment) == ("render-error", "pagehide" in code)
    assert "limit of time or memory" in finding.message
    assert (rules(grades["next"]), grades["next"].fulfilment) == ([], 1)


def crash_browser(monkeypatch, times):
    make, crashes = Visit.make, iter(range(times))

    def crashing(visit, tab):
        if next(crashes, None) is not None:
            tab.watchdog.kill()
        make(visit, tab)

    monkeypatch.setattr(Visit, "make", crashing)


def test_a_browser_that_crashes_is_started_again(monkeypatch):
    crash_browser(monkeypatch, times=1)
    grade = grade_each(rendering, {"run": HELLO})["run"]
    assert (rules(grade), grade.fulfilment, grade.unmeasured) == ([], 1, {})


def test_a_browser_that_keeps_crashing_is_not_the_runs_fault(monkeypatch):
    crash_browser(monkeypatch, times=3)
    grade = grade_each(rendering, {"run": HELLO})["run"]
    assert (grade.violations, grade.fulfilment, grade.provisional) == ([], None, True)
    assert "browser crashed" in grade.unmeasured["page"]


def test_without_a_browser_the_grade_says_how_to_get_one(monkeypatch, tmp_path):
    monkeypatch.setenv("VEKTOS_CHROMIUM", str(tmp_path / "none"))
    grade = grade_each(rendering, {"run": HELLO})["run"]
    assert (grade.violations, grade.provisional) == ([], True)
    assert all("install chromium" in grade.unmeasured[grader] for grader in ("page", "axe"))
