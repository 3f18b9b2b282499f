"""What `vektos init` adds to a project, so that its code is checked without anyone asking."""
