"""Holds what a model wrote to what its tools returned."""
