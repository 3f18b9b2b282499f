"""Tells the markup that rebuilds a kind of component. `finding.py` lists the tests."""
