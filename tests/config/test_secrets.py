import json

import pytest

from vektos_pipeline.config.secrets import Secrets

SECRET = 'p4ss/"wörd"-77'


@pytest.mark.parametrize(
    "name", ["OPENAI_API_KEY", "GH_TOKEN", "AWS_SECRET_ACCESS_KEY", "PGPASSWORD", "figma_pat"]
)
def test_a_credential_is_removed_however_it_is_spelled(monkeypatch, name):
    monkeypatch.setenv(name, f"{SECRET}\n")
    text = f"{SECRET} {json.dumps(SECRET)} {json.dumps(SECRET, ensure_ascii=False)}"
    text += " p4ss%2F%22w%C3%B6rd%22-77"
    expected = '[redacted] "[redacted]" "[redacted]" [redacted]'
    assert Secrets().scrub(text) == expected
    assert Secrets().scrub_file(text.encode()) == expected.encode()


def test_credentials_inside_addresses_and_headers_are_removed(monkeypatch):
    monkeypatch.setenv("SOME_URL", "postgres://app:s3cret%40pass@db/app")
    monkeypatch.setenv("SOME_HEADERS", "Authorization: Bearer 0123456789abcdefgh")
    assert Secrets().scrub("s3cret@pass 0123456789abcdefgh") == "[redacted] [redacted]"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PGPASSWORD", "password"),
        ("OPENAI_API_KEY", "none"),
        ("OPENAI_API_KEY", ""),
        ("OPENAI_API_KEY", "placeholder"),
        ("MAX_THINKING_TOKENS", "100000-ish"),
        ("KEYBOARD", "us-international"),
        ("DESIGN_TOKEN_PREFIX", "acme-ds2x"),
        ("DESIGN_TOKEN", "colors.brand.500"),
        ("TOKEN_SCALE", "major-third"),
        ("VITE_STORAGE_KEY", "userSettings"),
        ("HOTKEY", "Ctrl+Shift+K"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/home/me/account.json"),
        ("PASSWORD_FILE", "/run/secrets/db"),
    ],
)
def test_placeholders_and_ordinary_values_leave_code_alone(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    code = f'<input type="{value}" />'.encode()
    assert Secrets().scrub_file(code) == code


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DB_PASSWORD", "correct-horse-battery"),
        ("GH_TOKEN", "made-of-words"),
        ("OPENAI_API_KEY_2", "made-of-words"),
        ("DESIGN_TOKEN", "figd_Zx81kQp0aB7mN2"),
        ("NPM_TOKEN_CI", "0b7f3c1e-9a4d-4c2b-8e55-1f6a7d9c0e21"),
    ],
)
def test_every_cut_is_recorded_by_name_and_place(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    secrets = Secrets()
    assert secrets.scrub_file(value.encode(), "page.tsx") == secrets.scrub(value).encode()
    assert secrets.cuts == {f"{name} in page.tsx", f"{name} in the transcript"}


def test_a_servers_variable_is_cut_unless_it_is_a_plain_setting(monkeypatch):
    monkeypatch.setenv("DOCS_LOGIN", "Zx81kQp0aB7mN2")
    monkeypatch.setenv("DOCS_PACKAGE", "@acme/components")
    text = Secrets(["DOCS_LOGIN", "DOCS_PACKAGE"]).scrub("Zx81kQp0aB7mN2 @acme/components")
    assert text == "[redacted] @acme/components"


def test_a_key_is_known_by_its_shape_in_text_but_sample_data_is_kept():
    key = "sk-ant-oat01-" + "a1" * 20
    assert Secrets().scrub(f"Bearer {key}, ri{key}") == f"Bearer [redacted], ri{key}"
    assert Secrets().scrub_file(key.encode()) == key.encode()
