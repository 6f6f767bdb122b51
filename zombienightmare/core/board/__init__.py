"""Squares, paths and lines of sight."""
