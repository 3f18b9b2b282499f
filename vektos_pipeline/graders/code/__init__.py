"""The graders that run the code: the compiler, the linter and the browser."""
