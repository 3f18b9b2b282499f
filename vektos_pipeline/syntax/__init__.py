"""Reads TSX and CSS, once, into what the graders look at."""
