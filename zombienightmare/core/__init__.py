"""The engine that all games share. Nothing here touches a screen, a file or a clock."""
