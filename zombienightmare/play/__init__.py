"""The one match loop: a room that holds a match and moves it on, and the clients who play in it."""
