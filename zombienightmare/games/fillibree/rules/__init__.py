"""The rules of Fillibree County, by subject. They read and change the state, and know nothing of commands."""
