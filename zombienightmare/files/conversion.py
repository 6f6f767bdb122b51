"""Conversion between TOML data and attrs values, which is strict about types but not about letter case.

A class that has `from_data` and `to_data` is written in the form that those two use.
"""

from collections.abc import Callable, Mapping
from enum import IntEnum, StrEnum
from functools import cache
from types import NoneType
from typing import Any, TypeVar, get_args, get_origin

from attrs import NOTHING, fields, has

from zombienightmare.core.board.grid import Square, reading_order
from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.rules.dice import Face
from zombienightmare.core.state import SAVED_AS
from zombienightmare.core.words import quoted, read_word, unknown

T = TypeVar("T")

TYPE_NAMES = {
    int: "a whole number",
    bool: "true or false",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}


def structure(data: object, kind: type[T]) -> T:
    """Convert TOML data to a value of the given type, or raise `Invalid` with the key that is wrong."""
    value: T = _reader(kind)(data, kind)  # type: ignore[arg-type]
    return value


def unstructure(value: object) -> Any:
    """Convert a value to TOML data, leaving out the fields that have their defaults."""
    return _writer()(value)


def with_plain_keys(table: object) -> dict[str, Any]:
    """Return a table with its keys trimmed and in lower case, or raise `Invalid` if two become the same."""
    plain: dict[str, Any] = {}
    for key, value in _expect(table, dict).items():
        if (name := key.strip().lower()) in plain:
            raise Invalid(f"{quoted(key)} is given twice", name)
        plain[name] = value
    return plain


def in_lower_case(data: Any) -> Any:
    """Return the data with every one-line string in lower case.

    In a state, such strings are all names. Terrain has several lines, so it keeps its case.
    """
    if isinstance(data, dict):
        return {key: in_lower_case(part) for key, part in data.items()}
    if isinstance(data, list):
        return list(map(in_lower_case, data))
    return data.lower() if isinstance(data, str) and "\n" not in data else data


def _expect(value: Any, kind: type[T]) -> T:
    """Return the value if it has exactly this type, or raise `Invalid`."""
    if type(value) is not kind:
        found = TYPE_NAMES[type(value)] if isinstance(value, list | dict) else quoted(value)
        raise Invalid(f"expected {TYPE_NAMES[kind]}, found {found}")
    return value


def _read_die_face(value: Any, _: object) -> Face:
    """Read one face of a die, which is either a whole number or a word."""
    return value.strip().lower() if isinstance(value, str) else _expect(value, int)


def _read_word(value: Any, kind: type[StrEnum]) -> StrEnum:
    """Read a member of a string enum. A member made of digits, such as "256", may be written without quotes."""
    return read_word(kind, value if type(value) is int else _expect(value, str))


def _read_numbered(value: Any, kind: type[IntEnum]) -> IntEnum:
    if _expect(value, int) not in list(kind):
        raise Invalid(f"must be from {min(kind)} to {max(kind)}, not {value}")
    return kind(value)


def _read_optional(value: Any, kind: Any) -> Any:
    """Read a value of the type `X | None` as an `X`, unless it is None."""
    return None if value is None else structure(value, get_args(kind)[0])


def _read_list(value: Any, kind: Any) -> Any:
    """Read a TOML list as the collection type `kind`, such as `set[Square]`, converting each item."""
    return get_origin(kind)(structure(part, kind.__args__[0]) for part in _expect(value, list))


def _read_table(value: Any, kind: Any) -> Any:
    """Read a TOML table as the mapping type `kind`, such as `dict[str, Human]`, converting each key and value."""
    key_type, value_type = kind.__args__
    table = {}
    for name, part in with_plain_keys(value).items():
        with under_key(name):
            if (key := structure(name, key_type)) in table:
                raise Invalid("this is given twice, in two spellings")
            table[key] = structure(part, value_type)
    return table


def _read_class(value: Any, kind: Any) -> Any:
    """Build an attrs class from TOML data, refusing unknown keys and missing ones."""
    if hasattr(kind, "from_data"):
        # `from_data` takes one argument, so read the data as the type with which that is annotated.
        parameter_type = next(iter(kind.from_data.__annotations__.values()))
        return kind.from_data(structure(value, parameter_type))
    field_by_key = {field.metadata.get(SAVED_AS, field.name): field for field in fields(kind) if field.init}
    arguments = {}
    for key, part in with_plain_keys(value).items():
        with under_key(key):
            if key not in field_by_key:
                raise unknown("key", key, field_by_key)
            arguments[field_by_key[key].name] = structure(part, field_by_key[key].type)
    for key, field in field_by_key.items():
        if field.default is NOTHING and field.name not in arguments:
            raise Invalid(f"the key '{key}' is missing")
    return kind(**arguments)


@cache
def _reader(kind: Any) -> Callable[[Any, Any], Any]:
    """Return the function that converts TOML data to the type `kind`. It is called as `reader(data, kind)`."""
    origin = get_origin(kind)
    if kind in (int, bool, str, list):
        return _expect
    if kind is Any:
        return lambda value, _: value
    if kind is Square:
        return lambda value, _: Square.read(_expect(value, str))
    if kind == Face:
        return _read_die_face
    if get_args(kind)[1:] == (NoneType,):  # This is `X | None`.
        return _read_optional
    if origin in (list, set, frozenset) or get_args(kind)[1:] == (...,):  # The last is `tuple[X, ...]`.
        return _read_list
    if origin in (dict, Mapping):
        return _read_table
    if has(kind):
        return _read_class
    if isinstance(kind, type) and issubclass(kind, StrEnum | IntEnum):
        return _read_word if issubclass(kind, StrEnum) else _read_numbered
    raise TypeError(f"a file cannot hold a value of the type {kind}")


@cache
def _writer() -> Callable[[Any], Any]:
    """Return the function that converts any value to TOML data. It imports cattrs late, as that is slow."""
    from cattrs import Converter
    from cattrs.gen import make_dict_unstructure_fn

    def class_writer(kind: Any) -> Callable[[Any], Any]:
        """Return the function that converts an instance of an attrs class, leaving out defaults and None."""
        if hasattr(kind, "to_data"):
            return lambda value: unstructure(value.to_data())
        write = make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=True)
        saved_key = {field.name: field.metadata.get(SAVED_AS, field.name) for field in fields(kind)}
        return lambda value: {
            saved_key[name]: part for name, part in write(value).items() if part is not None
        }

    converter = Converter()
    converter.register_unstructure_hook_factory(has, class_writer)
    converter.register_unstructure_hook(Square, str)
    converter.register_unstructure_hook(StrEnum, str)
    converter.register_unstructure_hook_func(
        lambda kind: kind == set[Square],
        lambda squares: [str(at) for at in sorted(squares, key=reading_order)],
    )
    return converter.unstructure
