"""How each table follows from the records and the tables before it."""
