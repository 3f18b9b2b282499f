"""Planning, generating and importing batches: all that writes paid records."""
