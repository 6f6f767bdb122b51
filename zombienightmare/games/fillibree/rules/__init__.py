"""The rules, by subject. They ask and change the state, and know nothing of commands."""
