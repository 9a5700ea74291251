import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.files import decode, read_bytes, read_text, replacing


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "A–B", "Café Ward", "Hangman’s Noose;binds — “tight”…", "×3", ""])
def test_short_files_come_out_right(text, encoding):
    assert decode(text.encode(encoding), "list.txt") == text


def test_every_line_ending_becomes_a_newline():
    assert decode(b"a\r\nb\rc\n", "list.txt") == "a\nb\nc\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a".encode("utf-32"), b"a\0\0\0b"])
def test_binary_is_named_as_the_cause(data):
    with pytest.raises(AdjudicatorError, match="pic is binary"):
        decode(data, "pic")


def test_half_a_character_is_named_as_the_cause():
    with pytest.raises(AdjudicatorError, match="list is cut off"):
        decode("Fire Bolt".encode("utf-16")[:-1], "list")


def test_missing_file_and_folder_are_named(tmp_path):
    with pytest.raises(AdjudicatorError, match="does not exist"):
        read_text(tmp_path / "gone.txt")
    with pytest.raises(AdjudicatorError, match="cannot be read"):
        read_text(tmp_path)


def test_limit_holds_to_the_byte(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(b"x" * 10)
    assert read_bytes(path, limit=10) == b"x" * 10
    with pytest.raises(AdjudicatorError, match="over the limit"):
        read_bytes(path, limit=9)


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "report.txt"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as file:
        file.write(b"half of the new")
        raise OSError("full")
    assert [(found.name, found.read_text()) for found in tmp_path.iterdir()] == [("report.txt", "old")]
