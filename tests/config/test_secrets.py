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
    ],
)
def test_placeholders_and_ordinary_values_leave_code_alone(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    code = f'<input type="{value}" />'.encode()
    assert Secrets().scrub_file(code) == code


def test_a_key_is_known_by_its_shape_in_text_but_sample_data_is_kept():
    key = "sk-ant-oat01-" + "a1" * 20
    assert Secrets().scrub(f"Bearer {key}, ri{key}") == f"Bearer [redacted], ri{key}"
    assert Secrets().scrub_file(key.encode()) == key.encode()
