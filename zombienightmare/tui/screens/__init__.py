"""The screens. Each draws itself as lines, and takes keys one at a time."""
