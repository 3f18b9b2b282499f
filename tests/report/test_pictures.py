import json

from vektos_pipeline.report.gallery import tiles_by_task
from vektos_pipeline.report.pictures import Picture

ARM = {"agent": "a", "model": "m", "context": "bare"}


def finding(line, column, file="page.tsx", **more):
    return {"file": file, "line": line, "column": column, "ignored": False, "covered": False} | more


def picture(regions, findings):
    listed = [
        {"boxes": boxes, "code": [["page.tsx", s] for s in spans]} for boxes, spans in regions
    ]
    return Picture.of({"screenshots": "{}", "regions": json.dumps(listed)}, findings)


def test_a_finding_is_marked_on_the_closest_tag_and_on_every_user_of_its_value():
    card, icon, text = (0, 100, 500, 500), (9, 109, 20, 20), (0, 10, 50, 50)
    value = [2, 5, 2, 9]
    regions = [
        ([card], [[5, 1, 7, 9], value]),
        ([icon], [[6, 3, 6, 30]]),
        ([text], [[9, 1, 9, 9], value]),
    ]
    findings = [finding(6, 10), finding(6, 31), finding(5, 1), finding(2, 5)]
    marks = picture(regions, findings).marks
    assert [(mark.boxes, len(mark.findings)) for mark in marks] == [
        ([text, card], 1),
        ([card], 2),
        ([icon], 1),
    ]
    assert [mark.pins_before for mark in marks] == [0, 0, 1]


def test_what_does_not_count_or_is_off_the_screenshot_has_no_mark():
    regions = [
        ([(0, 0, 9, 9)], [[3, 1, 3, 9]]),
        ([(0, 5000, 9, 9), (1300, 0, 9, 9)], [[4, 1, 4, 9]]),
    ]
    unmarked = [
        finding(3, 2, covered=True),
        finding(3, 2, "other.tsx"),
        finding(4, 2),
        finding(1, 1),
    ]
    found = picture(regions, [*unmarked, finding(3, 2)])
    assert [found.number_of(one) for one in (*unmarked, finding(3, 2))] == [None] * 4 + [1]


def test_the_gallery_shows_the_median_of_the_completed_runs_that_have_a_picture():
    counts = {"worst": 9, "best": 1, "median": 4, "unfinished": 0, "unseen": 2}
    scores = [
        ARM | {"run_id": name, "task": "t", "violations": n, "completed": name != "unfinished"}
        for name, n in counts.items()
    ]
    arms = [ARM, ARM | {"context": "guided"}]
    bare, guided = tiles_by_task(arms, scores, counts.keys() - {"unseen"})["t"]
    assert (bare.typical["run_id"], bare.counts) == ("median", [1, 2, 4, 9])
    assert guided.typical is None
