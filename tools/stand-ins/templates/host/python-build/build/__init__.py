"""Stands in for the `build` front end."""

__version__ = "1.2.2"
