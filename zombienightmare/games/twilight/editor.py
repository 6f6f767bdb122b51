"""What a sandbox can change in Twilight."""

from collections import Counter
from collections.abc import Iterator, Mapping

from zombienightmare.core.editor import HUMANS, MAP, ZOMBIES, Data, Thing, rows_of, write_rows
from zombienightmare.games.twilight.charts import MAYOR, Breed, Card, Token
from zombienightmare.games.twilight.state.town import EMPTY_GROUND
from zombienightmare.kit.editor import BoardEditor, forget_missing


class GameEditor(BoardEditor):
    """Edits a town as it is at the start of a player's turn, once their tile has been laid."""

    shares_squares = True
    zombies: Mapping[str, Data] = {str(breed): {"breed": str(breed)} for breed in Breed}
    singles = ("tokens",)
    map_keys = ()  # A map of Twilight is a box of tiles, and not a town.
    step_keys = (
        *("phase", "drawn", "moves", "rolled", "driving", "attacked", "tried_lock", "brawled", "discarded"),
        *("recoiled_from", "ignored", "shambles", "shambled", "bout", "finds", "scatter", "cutting_in"),
        *("wounds", "fumbled", "victor"),
    )
    unlisted = ("earned", "fines", "delivered", "played", "spins")

    def other_things(self) -> Iterator[Thing]:
        yield Thing("Token, face down", self.sign("token, face down"), "tokens", str(Token.UNKNOWN))

    def restart_step(self, data: Data) -> None:
        if data.get("drawn"):
            data["stack"] = [*data.get("stack", ()), data["drawn"]]
        super().restart_step(data)
        write_rows(data, 0, rows_of(data, 0) or EMPTY_GROUND)

    def replace_secrets(self, data: Data) -> None:
        """Refill the pool from the box, since nobody knows which tokens were left out of it."""
        town, humans = data[MAP], data.get(HUMANS, {}).values()
        for human in humans:
            human["hand"] = [card for card in human.get("hand", ()) if card != Card.HIDDEN]
        if Card.HIDDEN in data.get("deck", ()):
            data["deck"] = list(Counter(town.get("cards", {})).elements())
        if box := Counter({**town.get("tokens", {}), **town.get("scenario", {}).get("tokens", {})}):
            allies = [*data.get("waiting", ()), *(human["ally"] for human in humans if "ally" in human)]
            if (
                any(ally["number"] == MAYOR for ally in allies)
                or Token.MAYOR in data.get("tokens", {}).values()
            ):
                del box[Token.MAYOR]
            data["pool"] = list(box.elements())

    def tidy(self, data: Data) -> None:
        forget_missing(data, data, "active")
        humans = data.get(HUMANS, {})
        for piece in (*humans.values(), *data.get(ZOMBIES, {}).values()):
            forget_missing(data, piece, "steered_by", "quarry")
        data["effects"] = [effect for effect in data.get("effects", ()) if effect["owner"] in humans]
