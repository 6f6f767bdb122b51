"""Decides who may log in: guests with a seat's code, and guests with a listed key whose seat is open to it."""

import hmac
import secrets
from collections.abc import Iterable, Sequence

import asyncssh

from zombienightmare.core.words import listed, unknown
from zombienightmare.hosting import limits
from zombienightmare.hosting.authorized_keys import AuthorizedKey
from zombienightmare.hosting.owners import BY_CODE, SeatOwners
from zombienightmare.play.room import HOTSEAT, WATCH

CODE_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # No two of these look alike.
ALL_SEATS = "all"
ASK_THE_HOST = "The host can free a seat, or give out its code."


def _new_code() -> str:
    return "-".join("".join(secrets.choice(CODE_CHARACTERS) for _ in range(4)) for _ in range(3))


def _normalized(code: str) -> bytes:
    return "".join(filter(str.isalnum, code.lower())).encode(errors="replace")


class Authenticator:
    """Decides who may log in, from each login's code (its password), the authorized keys and the seats' owners.

    A login is an SSH user name: a seat's name, `HOTSEAT` for all the seats, or `WATCH` for none. Owners are
    kept by login, so they stay the same when a return match swaps the sides.
    """

    def __init__(
        self,
        logins: Iterable[str],
        keys: Sequence[AuthorizedKey] = (),
        saved: SeatOwners | None = None,
        *,
        has_secrets: bool = False,
    ) -> None:
        self.codes = {login: _new_code() for login in logins}
        self.keys = keys
        self._has_secrets = has_secrets  # The game hides something from some seats, such as a hand of cards.
        saved = saved or SeatOwners({})
        self.owners, self.former_owners = dict(saved.owners), dict(saved.former_owners)
        self._seats = [login for login in self.codes if login not in (HOTSEAT, WATCH)]
        self._wrong_codes: list[tuple[float, str]] = []  # Each is a time and an address.

    def login_for(self, user_name: str) -> str | None:
        """Return the login that a user name stands for, if any. `2` stands for `player2`."""
        name = user_name.lower()
        return next((login for login in (name, f"player{name}") if login in self.codes), None)

    def is_listed(self, key: asyncssh.SSHKey, address: str) -> bool:
        return bool(self._lines_admitting(key, address))

    def why_not_key(self, login: str, key: asyncssh.SSHKey, address: str) -> str | None:
        """Return why an SSH key may not use this login from this address, or None if it may."""
        if not (lines := self._lines_admitting(key, address)):
            return "Your key is not listed."
        named = self._logins_named_by(lines)
        is_only_for_named = all(line.seats for line in lines)  # A line with no `seat=` allows any login.
        if is_only_for_named and login not in named:
            return f"Your key is listed only for {listed(seat for line in lines for seat in line.seats)}."
        # With one key listed and no code used, assume that the host is alone and is trying out the seats.
        has_rivals = BY_CODE in self.owners.values() or len({line.key.public_data for line in self.keys}) > 1
        # In a game with secrets, one key must not see those of two seats.
        if self._has_secrets and has_rivals and login not in (*named, WATCH):
            first_seat = self._first_seat_of(key.get_fingerprint())
            if login == HOTSEAT:
                return f"This game has secrets, so {HOTSEAT} is only for a key whose line names it."
            if first_seat not in (None, login):
                return (
                    f"This game has secrets, and your key has seen those of {first_seat},"
                    f" so it cannot have {login} too. The host can free {first_seat}."
                )
        for seat in self._seats_of(login):
            if reason := self._why_not_seat(seat, login, key.get_fingerprint(), named):
                needs = f"{HOTSEAT} needs every seat to be free or yours. " if login == HOTSEAT else ""
                return f"{needs}{reason} {ASK_THE_HOST}"
        return None

    def _why_not_seat(self, seat: str, login: str, fingerprint: str, named: set[str]) -> str | None:
        """Return why the key with this fingerprint may not take one of its login's seats, or None if it may.

        `named` holds the logins that the key's `seat=` options give it in the file of authorized keys.
        """
        owner = self.owners.get(seat)
        if owner == fingerprint:
            return None
        if owner == BY_CODE:
            return f"The seat {seat} was taken with its code."
        if login == seat and seat in named:  # A key that is listed for this very seat displaces any other.
            return None
        if owner:
            others = [other for other in self.seats_owned_by(owner) if other != seat]
            also = f", which has also taken {listed(others)}" if others else ""
            return f"The seat {seat} belongs to another key{also}."
        if login in named:  # The seat is free, and the key is listed for `HOTSEAT`, which plays it.
            return None
        if seat in self._logins_named_by(self.keys):
            return f"The seat {seat} is kept for another key."
        # One person may try every seat, but must not take one that an absent player will want.
        own = self.seats_owned_by(fingerprint)
        others_seats = (other for other in self._seats if other in self.owners and other not in own)
        if own and any(others_seats):
            return f"Your key has {listed(own)}, and others are playing, so it cannot take {seat} too."
        return None

    def _first_seat_of(self, fingerprint: str) -> str | None:
        """Return the first seat that a key has owned, even if it has lost that seat since, or else None."""
        lost = [seat for seat, owners in self.former_owners.items() if fingerprint in owners]
        held = [seat for seat, owner in self.owners.items() if owner == fingerprint]
        return next(iter(lost + held), None)

    def _lines_admitting(self, key: asyncssh.SSHKey, address: str) -> list[AuthorizedKey]:
        return [line for line in self.keys if line.admits(key, address)]

    def _logins_named_by(self, lines: Iterable[AuthorizedKey]) -> set[str]:
        """Return the logins that the `seat=` options name in these lines of the file of authorized keys."""
        return {login for line in lines for seat in line.seats if (login := self.login_for(seat))}

    def _seats_of(self, login: str) -> list[str]:
        """Return the seats that a login plays: its own, all of them for `HOTSEAT`, or none for `WATCH`."""
        return [seat for seat in self._seats if login in (seat, HOTSEAT)]

    def seats_owned_by(self, owner: str) -> list[str]:
        return [seat for seat in self._seats if self.owners.get(seat) == owner]

    def take(self, login: str, owner: str) -> bool:
        """Give a login's seats to a key's fingerprint, or to `BY_CODE`. Return whether any changed hands."""
        taken = {seat: owner for seat in self._seats_of(login) if self.owners.get(seat) != owner}
        for seat in taken:  # Remember each key that loses a seat, because it has seen that seat's secrets.
            former = self.former_owners.get(seat, [])
            if seat in self.owners and (previous := self.owners[seat]) not in (BY_CODE, *former):
                self.former_owners[seat] = [*former, previous]
        self.owners |= taken
        return bool(taken)

    def free(self, name: str) -> list[str]:
        """Free a seat, such as `player2` or `2`, or all seats. Return their user names, or raise `Invalid`.

        A guest who came by code still knows it, so the codes that open their seat are replaced.
        """
        # A seat that a restart has given to the computer is no longer in `_seats`, but may still have an owner.
        known = dict.fromkeys([*self._seats, *self.owners])
        word = name.lower()
        means_all = word in (HOTSEAT, ALL_SEATS)
        seats = [seat for seat in known if means_all or word in (seat, seat.removeprefix("player"))]
        if not seats:
            raise unknown("seat", name, [*known, ALL_SEATS])
        for seat in seats:
            self.former_owners.pop(seat, None)
            if self.owners.pop(seat, None) == BY_CODE:
                self.codes |= {login: _new_code() for login in self.codes if login in (seat, HOTSEAT)}
        return seats

    def is_locked_out(self, address: str, now: float) -> bool:
        """Return whether an address has sent too many wrong codes lately. Expired ones are first forgotten."""
        remembered = limits.SECONDS_REMEMBERED
        self._wrong_codes = [(when, source) for when, source in self._wrong_codes if now - when < remembered]
        return sum(source == address for _, source in self._wrong_codes) >= limits.WRONG_CODES_AN_ADDRESS

    def admits_code(self, login: str, code: str, address: str, now: float) -> bool:
        """Return whether the code is right and the address is not locked out. A wrong code counts toward a lockout."""
        if self.is_locked_out(address, now):
            return False
        if hmac.compare_digest(_normalized(code), _normalized(self.codes[login])):
            return True
        self._wrong_codes.append((now, address))
        return False
