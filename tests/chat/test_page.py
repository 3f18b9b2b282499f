import html
import json
import re
import threading
import tomllib

import httpx
import pytest
from playwright.sync_api import expect

from tests.chat.support import RESEARCH, conclusion, long_reply
from tests.support.browser import axe_violations, browser, page  # noqa: F401
from tests.support.pages import assert_accessible, assert_keyboard_reaches_everything
from tests.support.processes import wait_until
from tests.support.provider import Reply
from tests.support.serving import serving
from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.assistant import Assistant
from vektos_pipeline.chat.exchange import STOPPED
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.retrieval.links import criterion_url
from vektos_pipeline.web.app import create_app

MARKDOWN = """# Summary

| Context | Findings |
|---|--:|
| `bare` | 7 |

1. Fix it
   - soon

```tsx
<img alt="" />

<img alt="" />
```

> Quoted"""

expect.set_options(timeout=120_000)


@pytest.fixture
def site(project):
    with serving(create_app(project)) as url:
        yield url


def ask(page, question):  # noqa: F811
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")


def test_a_conversation_is_held_and_a_citation_opened(page, project, provider):  # noqa: F811
    provider.script(RESEARCH, conclusion, Reply("It is Level A [[wcag22#1.1.1 | Level AA]]."))
    with serving(create_app(project)) as site:
        page.goto(f"{site}/chat")
        ask(page, "Which context is worst?")
        expect(page.get_by_text("Checked: every citation")).to_be_visible()
        page.get_by_role("button", name="Source 2: 1.1.1 Non-text Content").click()
        source = page.get_by_role("dialog", name="model-written digest")
        expect(source.get_by_role("mark")).to_have_text(
            "needs a text alternative that does the same job"
        )
        expect(source.get_by_role("link")).to_have_attribute("href", criterion_url("1.1.1"))
        assert axe_violations(page) == []
        source.get_by_role("button", name="Close").click()

        ask(page, "Which level is that?")
        second = page.get_by_role("article").nth(1)
        expect(second).to_contain_text("No evidence")
        expect(second).to_contain_text("not verified: the quotation is not in it")
        expect(second.get_by_role("button")).to_have_count(0)
        shown, path = page.get_by_role("log").inner_text(), page.url.removeprefix(site)

    with serving(create_app(project)) as restarted:
        page.goto(restarted + path)
        assert page.get_by_role("log").inner_text() == shown
        page.get_by_role("button", name="Source 1: Findings in batch pilot").click()
        expect(page.get_by_role("link", name="Open the WCAG criterion")).to_be_visible()
        page.keyboard.press("Escape")
        assert axe_violations(page) == []


def test_an_answer_outlasts_a_reload_and_can_be_stopped(page, site, provider):  # noqa: F811
    go_on = threading.Event()
    provider.script(long_reply(held=go_on), long_reply(held=threading.Event()), Reply(status=429))
    first, second = (page.get_by_role("article").nth(number) for number in range(2))
    page.goto(f"{site}/chat")
    ask(page, "Why?")
    expect(first).to_contain_text("First things.")
    expect(page.get_by_role("link", name="Why?")).to_have_attribute("aria-current", "page")
    page.reload()
    expect(page.get_by_role("log")).to_have_text("Why? First things.", use_inner_text=True)
    go_on.set()
    expect(first).to_contain_text("The end.")
    expect(page.get_by_role("button", name="Ask")).to_be_enabled()

    ask(page, "And then?")
    expect(second).to_contain_text("First things.")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Stop")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()
    expect(second).to_contain_text(STOPPED)
    expect(page.get_by_label("Your question")).to_be_focused()

    ask(page, "Once more?")
    expect(page.get_by_role("log")).to_contain_text("limiting the rate")
    expect(page.get_by_label("Your question")).to_have_value("Once more?")


def test_markdown_is_drawn_and_every_conversation_is_reached(page, site, project, provider):  # noqa: F811
    for number in range(31):
        Assistant(project).conversations.start(f"Question {number}")
    provider.script(RESEARCH, lambda request: Reply(f"{conclusion(request).text}\n\n{MARKDOWN}"))
    page.goto(f"{site}/chat")
    ask(page, "Which context is worst?")
    expect(page.get_by_role("log")).to_contain_text("Cost $")
    for tag in ("h3", "strong", "td[data-label=Context] code", "ol ul li", "pre", "blockquote"):
        expect(page.get_by_role("log").locator(tag).first).to_be_visible()
    page.reload()
    assert_keyboard_reaches_everything(page)
    assert_accessible(page)

    page.get_by_role("link", name="Next").click()
    page.get_by_role("link", name="Question 0").click()
    expect(page.get_by_role("link", name="Question 0")).to_have_attribute("aria-current", "page")


def test_markup_in_a_question_or_an_answer_stays_text(page, site, provider):  # noqa: F811
    markup = '<img src=/x onerror="alert()"> ![a](/b) [c](/d) [[<b>e</b>]] \ue000\n```7\n```'
    provider.script(Reply(markup))
    page.goto(f"{site}/chat")
    ask(page, markup)
    for _ in ("streamed", "stored"):
        expect(page.get_by_role("log")).to_contain_text("No evidence")
        expect(page.get_by_role("log")).to_contain_text("[<b>e</b>] (not verified")
        expect(page.get_by_role("log").locator("img, a, b")).to_have_count(0)
        page.reload()


def test_events_are_streamed_and_the_answer_is_kept_if_the_reader_leaves(site, project, provider):
    left = threading.Event()
    provider.script(RESEARCH, lambda request: left.wait(120) and conclusion(request))
    with httpx.stream("POST", f"{site}/chat", json={"question": "Why?"}, timeout=120) as response:
        events = map(json.loads, response.iter_lines())
        conversation = next(events)["conversation"]
        assert next(events) == {"activity": "Counting findings"}
    left.set()
    conversations = Assistant(project).conversations
    (turn,) = wait_until(lambda: conversations.turns(conversation), "the answer")
    assert turn.answer.verdict == "checked"


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"content": '{"question": "Why?"}'}, 400),
        ({"json": {"question": 1}}, 400),
        ({"json": {"question": "a" * 10**5}}, 400),
        ({"json": {"question": "Why?", "conversation": "none"}}, 400),
        ({"json": {"question": "Why?"}, "headers": {"Origin": "https://example.com"}}, 403),
    ],
)
def test_a_bad_request_spends_nothing(site, provider, request_, status):
    assert httpx.post(f"{site}/chat", timeout=120, **request_).status_code == status
    assert provider.requests == []


def test_with_no_model_the_page_says_how_to_name_one(project):
    with serving(create_app(Project(project.store, ConfigFile(project.config.path)))) as site:
        text = httpx.get(f"{site}/chat", timeout=120).text
        assert tomllib.loads(html.unescape(re.search("<pre.*?>(.*)</pre>", text, re.DOTALL)[1]))
        assert "restart <code>vektos serve</code>" in text
        assert httpx.get(f"{site}/chat/unknown", timeout=120).status_code == 404
