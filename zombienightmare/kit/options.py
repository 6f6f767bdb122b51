"""Setup options, declared once for the file reader and the setup screen."""

from collections.abc import Sequence
from typing import Any

from attrs import Attribute, field, fields

from zombienightmare.core.errors import Invalid
from zombienightmare.core.game import Choice, Setting


def option(default: Choice, values: Sequence[Choice], label: str, explanation: str) -> Any:
    """Declare a field of a game's options class, with its allowed values and its words for the setup screen."""

    def in_range(_: object, attribute: "Attribute[Any]", value: Choice) -> None:
        if value not in values:
            raise Invalid(f"must be from {values[0]} to {values[-1]}, not {value}", attribute.name)

    about = {"default": default, "values": values, "label": label, "explanation": explanation}
    return field(default=default, validator=in_range, metadata=about)


def settings_of(options: type[Any]) -> list[Setting]:
    """List the fields of a game's options class as settings."""
    return [Setting(attribute.name, **attribute.metadata) for attribute in fields(options)]
