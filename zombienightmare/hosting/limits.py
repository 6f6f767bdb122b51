"""The limits on what a guest may use. docs/hosting.md states them."""

MOST_WATCHERS = 16
MOST_ARRIVING, MOST_ARRIVING_FROM_ONE_ADDRESS = 32, 12  # These count connections with no screen yet.
SECONDS_TO_ARRIVE = 60

SECONDS_FOR_A_WRONG_CODE = 1.0
WRONG_CODES_A_CONNECTION, WRONG_CODES_AN_ADDRESS = 3, 10
KEYS_A_CONNECTION = 30  # ssh offers every key that it has before it asks for a code.
SECONDS_REMEMBERED = 600  # A wrong code counts against its address for this long.

WIDEST, TALLEST = 300, 100
BYTES_A_SECOND, BURST = 400, 2000  # These limit a connection's input.
UNSENT_BYTES = 64 * 1024  # Beyond this backlog, a guest's frames are skipped.
SECONDS_BETWEEN_PINGS, MOST_PINGS_UNANSWERED = 15, 4
