"""What the chat's model may ask for. No tool takes SQL, a path on disk or an address."""
