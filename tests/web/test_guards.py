import re
import signal
import socket
import subprocess

import httpx
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from tests.support.browser import axe_violations, browser, page  # noqa: F401
from tests.support.processes import BIN
from tests.support.serving import serving
from tests.support.stores import vektos
from vektos_pipeline.errors import UserError
from vektos_pipeline.web.app import create_app
from vektos_pipeline.web.guards import check_exposure

TOKEN = "a-token-for-this-test"


@pytest.fixture
def local(varied):
    return TestClient(create_app(varied), base_url="http://localhost:8000")


@pytest.fixture
def shared(varied):
    app = create_app(varied, TOKEN)
    return TestClient(app, base_url="http://vektos.test", follow_redirects=False)


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:1", "127.0.0.1:8000", "[::1]:8000"])
def test_loopback_names_are_served(local, host):
    assert local.get("/batches", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["", "other.test", "localhost.other.test", "other.test@localhost", "localhost/x", "[::1"],
)
@pytest.mark.parametrize("path", ["/", "/runs.csv", "/chat", "/mcp"])
def test_any_other_host_is_refused(local, host, path):
    assert local.get(path, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost:8000"}, 405),
        ({}, 405),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_its_own_pages_get_past_the_origin_check(local, headers, status):
    assert local.post("/runs", headers=headers).status_code == status


def test_pages_allow_no_inline_or_outside_script(local):
    for path in ("/", "/nowhere"):
        headers = local.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("path", ["/", "/runs.csv", "/chat", "/docs/", "/mcp", "/?token=wröng"])
def test_with_a_token_nothing_is_served_without_it(shared, path):
    response = shared.get(path, headers={"Authorization": "Bearer wrong", "Cookie": "vektos=x"})
    assert (response.status_code, "Sign in" in response.text) == (401, True)


def test_the_token_works_as_a_header_or_once_in_the_address(shared):
    assert shared.get("/", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
    signed_in = shared.get(f"/runs?gate=pass&token={TOKEN}")
    assert signed_in.headers["location"] == "/runs?gate=pass"
    assert "HttpOnly" in signed_in.headers["set-cookie"]
    assert TOKEN not in signed_in.headers["set-cookie"]
    assert shared.get("/runs").status_code == 200
    assert shared.post("/runs", headers={"Origin": "http://other.test"}).status_code == 403


def test_signing_in_never_leads_to_another_site(shared):
    response = shared.get(f"http://vektos.test//other.test/?token={TOKEN}")
    assert response.headers["location"] == "/other.test/"
    for address in ("//other.test", "/\\other.test", "/\t/other.test", "https://other.test"):
        response = shared.post("/sign-in", data={"token": TOKEN, "next": address})
        assert re.match(r"/[\w%]", response.headers["location"])


@pytest.mark.parametrize("form", [b"", b"token=\xff", f"token={TOKEN}&next={'a' * 10**5}"], ids=len)
def test_a_malformed_form_signs_nobody_in(shared, form):
    assert (shared.post("/sign-in", content=form).status_code, len(shared.cookies)) == (401, 0)


def test_a_visitor_signs_in_to_the_address_asked_for_and_out_again(varied, page):  # noqa: F811
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})
    field = page.get_by_label("The server's token")
    with serving(create_app(varied, TOKEN)) as site:
        wanted = f"{site}/runs?context=bare&sort=-violations#content"
        page.goto(wanted)
        field.fill("wrong")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("not this server's token")
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            assert axe_violations(page) == []
        field.fill(TOKEN)
        field.press("Enter")
        expect(page).to_have_url(wanted)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert [url for url in requested if TOKEN in url] == []

        page.get_by_role("button", name="Sign out").press("Enter")
        expect(field).to_be_visible()
        page.go_back()
        expect(page).to_have_url(wanted)
        expect(field).to_be_visible()


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "vektos.test"])
def test_listening_beyond_loopback_needs_a_long_token(host):
    with pytest.raises(UserError, match="needs a token"):
        check_exposure(host, None)
    with pytest.raises(UserError, match="too short"):
        check_exposure(host, "secret")
    check_exposure(host, TOKEN)


def test_the_command_refuses_an_open_address_and_a_taken_port(tmp_path):
    assert "VEKTOS_TOKEN" in vektos(tmp_path, "serve", "--host", "0.0.0.0", code=2).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert (
            "--port" in vektos(tmp_path, "serve", "--port", taken.getsockname()[1], code=2).stderr
        )


def test_the_command_serves_on_loopback_until_ctrl_c(varied):
    command = [BIN / "vektos", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=varied.config.root, stderr=subprocess.PIPE, text=True
    ) as serve:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", serve.stderr.readline())
            assert "guided cut violations" in httpx.get(address, timeout=120, trust_env=False).text
            serve.send_signal(signal.SIGINT)
            assert (serve.wait(60), serve.stderr.read()) == (0, "")
        finally:
            serve.kill()
