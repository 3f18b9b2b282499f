CREATE VIRTUAL TABLE sections
USING fts5(page UNINDEXED, anchor UNINDEXED, title, heading, body, tokenize = porter);

INSERT INTO sections VALUES (?, ?, ?, ?, ?);

-- A word in a heading or a title says more about a section than one in its body.
SELECT page, heading, snippet(sections, 4, '', '', '…', 48), anchor
FROM sections
WHERE sections MATCH ?
ORDER BY bm25(sections, 0, 0, 2, 4, 1), rowid
LIMIT ?;
