"""What people write: vektos.toml, one module for each of its sections."""
