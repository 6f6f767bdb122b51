"""The widgets that screens are composed of. They draw what they are given, and hold no rules."""
