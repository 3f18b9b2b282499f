"""`[corpus]`: your own documents, and the models that search them."""

from typing import Annotated

from pydantic import StringConstraints

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class CorpusOptions(Section):
    paths: tuple[_Name, ...] = ()
    """Markdown files, and folders of them."""
    embedding_model: _Name = "sentence-transformers/all-MiniLM-L6-v2"
    reranker_model: _Name = "cross-encoder/ms-marco-MiniLM-L6-v2"


def read_corpus(config: ConfigFile) -> CorpusOptions:
    return section(config, "corpus", CorpusOptions)
