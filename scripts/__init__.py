"""Tools for working on the project: screenshots and benchmarks."""
