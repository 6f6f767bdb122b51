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
    singles = ("tokens",)  # These tables of the state hold one thing to a square.
    map_keys = ()  # A map of Twilight is a box of tiles, and not a town.
    step_keys = (  # These fields of the state or of a piece are dropped when the turn is restarted.
        *("phase", "drawn", "moves", "rolled", "driving", "attacked", "tried_lock", "brawled", "discarded"),
        *("recoiled_from", "ignored", "shambles", "shambled", "bout", "finds", "scatter", "cutting_in"),
        *("wounds", "fumbled", "victor"),
    )
    unlisted = ("earned", "fines", "delivered", "played", "spins")  # The editor does not offer these fields.

    def other_things(self) -> Iterator[Thing]:
        yield Thing("Token, face down", self.sign("token, face down"), "tokens", str(Token.UNKNOWN))

    def restart_step(self, data: Data) -> None:
        """Go back to the start of the turn. A tile that was drawn but not laid returns to the stack."""
        if data.get("drawn"):
            data["stack"] = [*data.get("stack", ()), data["drawn"]]
        super().restart_step(data)
        # A file leaves out the map's rows if no tile has been laid, but the editor needs rows to draw on.
        write_rows(data, floor=0, rows=rows_of(data, 0) or EMPTY_GROUND)

    def replace_secrets(self, data: Data) -> None:
        """Drop the face-down cards from the hands, and refill a face-down deck and the pool of tokens.

        The pool gets every token of the game, except the Mayor if she has been found.
        """
        town, humans = data[MAP], data.get(HUMANS, {}).values()
        for human in humans:
            human["hand"] = [card for card in human.get("hand", ()) if card != Card.HIDDEN]
        if Card.HIDDEN in data.get("deck", ()):
            data["deck"] = list(Counter(town.get("cards", {})).elements())
        scenario_tokens = town.get("scenario", {}).get("tokens", {})  # These counts override the town's.
        if all_tokens := Counter({**town.get("tokens", {}), **scenario_tokens}):
            allies = [*data.get("waiting", ()), *(human["ally"] for human in humans if "ally" in human)]
            has_met_mayor = any(ally["number"] == MAYOR for ally in allies)
            if has_met_mayor or Token.MAYOR in data.get("tokens", {}).values():
                del all_tokens[Token.MAYOR]
            data["pool"] = list(all_tokens.elements())

    def tidy(self, data: Data) -> None:
        """Remove from `data` each reference to a piece that the edit has taken off the board."""
        forget_missing(data, data, "active")
        humans = data.get(HUMANS, {})
        for piece in (*humans.values(), *data.get(ZOMBIES, {}).values()):
            forget_missing(data, piece, "steered_by", "quarry")
        data["effects"] = [effect for effect in data.get("effects", ()) if effect["owner"] in humans]
