"""The manual's charts of people and objects, and the dice that the rules roll."""
