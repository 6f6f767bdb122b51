"""Stored games, which pin down what the rules do and what a player is offered."""
