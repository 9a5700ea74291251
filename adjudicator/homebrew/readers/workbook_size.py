"""Refusing a workbook that is small as a file and vast once opened, before the library opens it."""

import io
from xml.parsers import expat
from zipfile import ZipFile

from adjudicator.files import MEGABYTE
from adjudicator.homebrew.entry import UnreadableError
from adjudicator.homebrew.limits import MAX_UNPACKED_BYTES, MAX_VALUES

_TOO_LARGE = f"unpacks to over {MAX_UNPACKED_BYTES // MEGABYTE} MB. Split it up."


def refuse_oversize(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names and "content.xml" not in names:
            raise UnreadableError("is an archive or a document, not an xlsx or ods workbook.")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableError(_TOO_LARGE)
        meter = _Meter()
        parts = [name for name in names if name.endswith(".xml")]
        for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler = meter.start
            parser.CharacterDataHandler = meter.text
            parser.EndElementHandler = meter.end
            try:
                with archive.open(name) as part:
                    parser.ParseFile(part)
            except (expat.ExpatError, LookupError) as error:
                raise UnreadableError(f"is damaged: {name}: {error}.") from None


class _Meter:
    """Adds up what the library will hold: each sheet's whole rectangle, and each use of a shared text."""

    def __init__(self) -> None:
        self.shared: list[int] = []
        self.cells = self.characters = 0
        self.inside = ""
        self.row = self.column = self.height = self.width = 0
        self.row_copies = self.column_copies = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._xlsx_cell(attributes)
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.inside = "shared text"
                self.shared.append(0)
            case "table-row":
                self.row_copies = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.row_copies, 0
            case "table-cell" | "covered-table-cell":
                self.column_copies = int(attributes.get("table:number-columns-repeated", 1))
                self.column, self.inside = self.column + self.column_copies, "cell"
                if "office:value-type" in attributes:
                    self.text(attributes.get("office:string-value", ""))
            case "s":
                self._add(int(attributes.get("text:c", 1)))
            case "sheetData" | "table":
                self.cells += self.height * self.width
                self.row = self.column = self.height = self.width = 0

    def end(self, tag: str) -> None:
        if tag.rpartition(":")[2] in ("c", "si", "table-cell", "covered-table-cell"):
            self.inside = ""

    def _xlsx_cell(self, attributes: dict[str, str]) -> None:
        self.inside = "shared cell" if attributes.get("t") == "s" else "cell"
        place = attributes.get("r", "").upper()
        letters = place.rstrip("0123456789")
        self.row = int(place[len(letters) :] or self.row)
        self.column = 0 if letters else self.column + 1
        for letter in letters[:9]:
            self.column = self.column * 26 + ord(letter) - ord("A") + 1

    def text(self, text: str) -> None:
        if self.inside == "shared text":
            self.shared[-1] += len(text)
        elif self.inside and not text.isspace():
            self._add(
                self.shared[int(text)] if self.inside == "shared cell" and text.isdigit() else len(text)
            )
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            if self.cells + self.height * self.width > MAX_VALUES:
                raise UnreadableError(f"spans over {MAX_VALUES:,} cells. Delete the far-off ones.")

    def _add(self, length: int) -> None:
        self.characters += length * self.row_copies * self.column_copies
        if self.characters > MAX_UNPACKED_BYTES:
            raise UnreadableError(_TOO_LARGE)
