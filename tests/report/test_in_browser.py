import pytest

from tests.support.batches import HOSTILE
from tests.support.browser import browser, page  # noqa: F401
from tests.support.pages import assert_accessible, assert_keyboard_reaches_everything, unfold
from vektos_pipeline.report.files import write_report


@pytest.fixture
def opened(varied, page, tmp_path):  # noqa: F811
    def report_of(batch):
        write_report(varied, batch, tmp_path)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    return report_of


@pytest.mark.parametrize("batch", ["latest", "hostile"])
def test_it_is_accessible_in_both_themes_and_on_a_phone(opened, batch):
    assert_accessible(opened(batch))


def test_it_works_by_keyboard(opened):
    report = opened("latest")
    assert_keyboard_reaches_everything(report)
    report.get_by_role("link", name="send-money", exact=True).press("Enter")
    report.locator("#task-5 summary").first.press("Enter")
    assert report.locator("#task-5").get_by_text("raw-length").first.is_visible()


def test_it_asks_for_nothing_and_markup_stays_text(opened):
    report, requests = opened("hostile"), []
    report.on("request", lambda request: requests.append(request.url))
    report.reload()
    unfold(report)
    assert requests == [report.url]
    assert report.locator("script, img, iframe").count() == 0
    assert HOSTILE in report.locator("main").inner_text()
