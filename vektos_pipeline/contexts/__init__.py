"""What an agent is told about the design system."""
