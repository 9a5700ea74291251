import io
import zipfile
from html import escape

import openpyxl
import pytest


@pytest.fixture
def zipped():
    def build(parts):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return file.getvalue()

    return build


@pytest.fixture
def xlsx():
    def build(sheets, cells=None):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for place, value in (cells or {}).items():
                sheet[place] = value
        file = io.BytesIO()
        book.save(file)
        return file.getvalue()

    return build


@pytest.fixture
def ods(zipped):
    def cell(value):
        if value is None:
            return "<table:table-cell/>"
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    def build(sheets, row_attributes=""):
        # Spreadsheets pad every sheet to its full size with repeated empty cells.
        padding = (
            '<table:table-row table:number-rows-repeated="1048000">'
            '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        )
        tables = "".join(
            f'<table:table table:name="{name}">'
            + "".join(
                f"<table:table-row{row_attributes}>{''.join(map(cell, row))}</table:table-row>"
                for row in rows
            )
            + f"{padding}</table:table>"
            for name, rows in sheets.items()
        )
        spaces = " ".join(
            f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for name in ("office", "table", "text")
        )
        body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        return zipped(
            {
                "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                "META-INF/manifest.xml": "<manifest/>",
                "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
            }
        )

    return build
