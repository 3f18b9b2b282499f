"""What several graders need to know: about the design system, CSS, Tailwind and HTML."""
