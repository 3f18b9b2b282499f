"""`[corpus]`: your own documents, and the models that search them."""

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.values import Text, Texts


class CorpusOptions(Section):
    paths: Texts = ()
    """Markdown files, and folders of them."""
    embedding_model: Text = "sentence-transformers/all-MiniLM-L6-v2"
    reranker_model: Text = "cross-encoder/ms-marco-MiniLM-L6-v2"


def read_corpus(config: ConfigFile) -> CorpusOptions:
    return section(config, "corpus", CorpusOptions)
