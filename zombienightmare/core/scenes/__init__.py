"""Scripted positions, which serve as tests and as demos."""
