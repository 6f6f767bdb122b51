"""What the games share. Nothing here touches a screen, a file or a clock."""
