"""TOML data to attrs values and back: strict about types, forgiving about letter case.

A class that has `from_data` and `to_data` is written in the form that those two use.
"""

from collections.abc import Callable
from enum import IntEnum, StrEnum
from typing import Any, TypeVar, get_origin, get_type_hints

from attrs import NOTHING, fields, has
from cattrs import AttributeValidationNote, Converter, IterableValidationNote
from cattrs.cols import is_mapping, list_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from zombienightmare.core.dice import Face
from zombienightmare.core.errors import Invalid
from zombienightmare.core.grid import Square, reading_order
from zombienightmare.core.words import quoted, read_word, unknown

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

TYPE_NAMES = {
    int: "a whole number",
    bool: "true or false",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}

_converter = Converter()


def structure(data: object, kind: type[T]) -> T:
    try:
        return _converter.structure(data, kind)
    except ExceptionGroup as faults:
        raise _first_fault(faults) from None


def unstructure(value: object) -> Any:
    return _converter.unstructure(value)


def with_plain_keys(table: object) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in _expect(table, dict).items():
        if (name := key.strip().lower()) in plain:
            raise Invalid(f"{quoted(key)} is given twice", name)
        plain[name] = value
    return plain


def _first_fault(fault: Exception) -> Exception:
    keys = []
    while isinstance(fault, ExceptionGroup):
        fault = fault.exceptions[0]
        for note in getattr(fault, "__notes__", ()):
            if isinstance(note, AttributeValidationNote):
                keys.append(note.name)
            elif isinstance(note, IterableValidationNote) and isinstance(note.index, str):
                keys.append(note.index)
    return (
        Invalid(str(fault), ".".join(filter(None, [*keys, fault.key])))
        if isinstance(fault, Invalid)
        else fault
    )


def _expect(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        found = TYPE_NAMES[type(value)] if isinstance(value, list | dict) else quoted(value)
        raise Invalid(f"expected {TYPE_NAMES[kind]}, found {found}")
    return value


def _read_face(value: Any, _: object) -> Face:
    return value.strip().lower() if isinstance(value, str) else _expect(value, int)


def _read_word(value: Any, kind: type[StrEnum]) -> StrEnum:
    return read_word(kind, value if type(value) is int else _expect(value, str))


def _read_numbered(value: Any, kind: type[IntEnum]) -> IntEnum:
    if _expect(value, int) not in list(kind):
        raise Invalid(f"must be from {min(kind)} to {max(kind)}, not {value}")
    return kind(value)


def _is_list_or_set(kind: Any) -> bool:
    return get_origin(kind) in (list, set)


def _list_reader(kind: Any) -> Hook:
    collection, element = get_origin(kind), kind.__args__[0]
    read = list_structure_factory(list[element], _converter)  # type: ignore[valid-type]
    return lambda value, _: collection(read(_expect(value, list), list[element]))  # type: ignore[valid-type]


def _table_reader(kind: Any) -> Hook:
    read = mapping_structure_factory(kind, _converter)

    def read_table(value: Any, _: object) -> Any:
        table = read(with_plain_keys(value), kind)
        if len(table) < len(value):
            raise Invalid("one key is given twice, in two spellings")
        return table

    return read_table


def _class_reader(kind: Any) -> Hook:
    if hasattr(kind, "from_data"):
        form = next(iter(get_type_hints(kind.from_data).values()))
        return lambda value, _: kind.from_data(_converter.structure(value, form))
    read: Hook = make_dict_structure_fn(kind, _converter)
    known = {field.name: field.default is NOTHING for field in fields(kind) if field.init}

    def read_class(value: Any, _: object) -> Any:
        table = with_plain_keys(value)
        for key in table:
            if key not in known:
                raise Invalid(str(unknown("key", key, known)), key)
        for key, required in known.items():
            if required and key not in table:
                raise Invalid(f"the key '{key}' is missing")
        return read(table, kind)

    return read_class


def _class_writer(kind: Any) -> Callable[[Any], Any]:
    if hasattr(kind, "to_data"):
        return lambda value: unstructure(value.to_data())
    write = make_dict_unstructure_fn(kind, _converter, _cattrs_omit_if_default=True)
    return lambda value: {key: part for key, part in write(value).items() if part is not None}


_converter.register_structure_hook_func(lambda kind: kind == Face, _read_face)
_converter.register_structure_hook_factory(_is_list_or_set, _list_reader)
_converter.register_structure_hook_factory(is_mapping, _table_reader)
_converter.register_structure_hook_factory(has, _class_reader)
_converter.register_structure_hook(StrEnum, _read_word)
_converter.register_structure_hook(IntEnum, _read_numbered)
_converter.register_structure_hook(Square, lambda value, _: Square.read(_expect(value, str)))
for _plain in (int, bool, str):
    _converter.register_structure_hook(_plain, _expect)

_converter.register_unstructure_hook_factory(has, _class_writer)
_converter.register_unstructure_hook(Square, str)
_converter.register_unstructure_hook(StrEnum, str)
_converter.register_unstructure_hook_func(
    lambda kind: kind == set[Square], lambda squares: [str(at) for at in sorted(squares, key=reading_order)]
)
