"""What the keys mean while moving, aiming or looking, and what each of those adds to the screen."""
