CREATE VIRTUAL TABLE sections USING fts5(page UNINDEXED, title, heading, body, tokenize = porter);

INSERT INTO sections VALUES (?, ?, ?, ?);

-- A word in a heading or a title says more about a section than one in its body.
SELECT page, heading, snippet(sections, 3, '', '', '…', 48)
FROM sections
WHERE sections MATCH ?
ORDER BY bm25(sections, 0, 2, 4, 1), rowid
LIMIT ?;
