import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.text import decode

MARKED = {
    "utf-8": codecs.BOM_UTF8,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
}
TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff"))


@given(TEXTS)
def test_unicode_reads_as_it_was_written(text):
    assert decode(text.encode()) == text
    for encoding, mark in MARKED.items():
        assert decode(mark + text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["é", "“Größe” – 5 €", '<?xml encoding="koi8-r"?>é'])
def test_a_windows_code_page_is_never_taken_for_another(text):
    assert decode(text.encode("cp1252")) == text


def test_code_survives_a_comment_in_an_unknown_encoding():
    assert decode("// こんにちは。\nlet a;".encode("shift-jis")).endswith("\nlet a;")


def test_line_ends_become_line_feeds():
    assert decode(b"a\r\nb\rc\n") == "a\nb\nc\n"


@pytest.mark.parametrize("data", ["ab".encode("utf-16-le"), b"\x89PNG\r\n\x1a\n\0\0\0\x81"])
def test_binary_data_is_refused(data):
    with pytest.raises(ValueError, match="NUL bytes"):
        decode(data)
