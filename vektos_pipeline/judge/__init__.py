"""The optional model that scores a page against its task's rubrics."""
