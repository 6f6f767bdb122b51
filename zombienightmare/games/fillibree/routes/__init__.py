"""Where pieces can go, and who can be struck where. Nothing here gives a command of its own accord."""
