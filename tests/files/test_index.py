"""The index that lets a long record open quickly. It must never change what the record says."""

from datetime import date

import pytest

from tests.support.records import recorded
from zombienightmare.core.match.setup import Daily
from zombienightmare.files import folders, index, record


@pytest.fixture
def index_file(monkeypatch):
    monkeypatch.setattr(index, "FILES_WORTH_INDEXING", 2)
    recorded(names={"humans": "Ann"})
    recorded(seed=2, daily=Daily(str(date(2024, 3, 1))))
    return folders.record().with_name(f"record-{record.FORMAT}.index")


def test_an_indexed_record_is_the_same_without_parsing_any_result(index_file, monkeypatch):
    parsed = [
        record.read_result(record.Document.read(path)) for path in folders.record().glob("*/result.toml")
    ]
    record.read_record()
    monkeypatch.delattr(record, "read_result")
    assert sorted(record.read_record().entries) == sorted(parsed)


def test_a_result_that_is_edited_after_indexing_is_read_again(index_file):
    path = record.read_record().entries[1].folder / "result.toml"
    path.write_text(path.read_text().replace("Ann", "Annie"))
    assert record.read_record().entries[1].result.seats["humans"].name == "Annie"


def test_a_damaged_index_is_made_again(index_file):
    before, whole = record.read_record(), index_file.read_bytes()
    index_file.write_bytes(whole[:-9])
    assert record.read_record() == before
    assert index_file.read_bytes() == whole


def test_the_record_opens_if_the_index_cannot_be_written(index_file):
    index_file.mkdir()
    assert len(record.read_record().entries) == 2


def test_a_short_record_gets_no_index(index_file, monkeypatch):
    monkeypatch.setattr(index, "FILES_WORTH_INDEXING", 3)
    record.read_record()
    assert not index_file.exists()
