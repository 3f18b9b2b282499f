CREATE VIRTUAL TABLE words USING fts5(title, text, tokenize = porter);

INSERT INTO words (rowid, title, text) VALUES (?, ?, ?);

-- A word in the title counts twice.
SELECT rowid, -bm25(words, 2) FROM words WHERE words MATCH ?;
