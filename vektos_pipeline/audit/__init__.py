"""Whether what a team tells agents about its design system is true and complete."""
