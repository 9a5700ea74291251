"""The four views, and the parts of them that a page fetches to keep itself current."""

from io import BytesIO
from secrets import randbelow
from typing import Annotated, Any

import segno
from fastapi import APIRouter, HTTPException, Query, Request, Response
from markdown_it import MarkdownIt
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from adjudicator.api import adjudicate
from adjudicator.errors import AdjudicatorError
from adjudicator.homebrew.formats import SUFFIXES
from adjudicator.precedent import listing
from adjudicator.render.campaign_log import log_markdown
from adjudicator.web import table_box
from adjudicator.web.access import MAX_UPLOAD_BYTES, UPLOAD_TOO_BIG
from adjudicator.web.api import LONGEST_FILE_NAME, Seed, Sent, Sentence, changes
from adjudicator.web.checking import Output, Upload
from adjudicator.web.handbill import Handbill, Page
from adjudicator.web.site import Visit, Visitor
from adjudicator.web.taps import Tap, tapped
from adjudicator.web.templating import html

MOST_FILES = 50
_LOG_SHOWN = 50
_SEEDS = 1_000_000

router = APIRouter(include_in_schema=False)


class Typed(Sent):
    text: str
    seed: Seed
    page: Page = "cast"
    tap: Tap | None = None


def _page(page: str, visit: Visit, **values: Any) -> Response:
    return html(f"{page}.html", page=page, visit=visit, **values)


def _ruling_page(page: Page, visit: Visit, text: str, seed: int | None) -> Response:
    # Read first, so that a change made meanwhile is fetched again rather than missed.
    seen, house = changes(visit), visit.house
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    bill = Handbill(text, randbelow(_SEEDS) if seed is None else seed, house, page)
    return _page(page, visit, seen=seen, bill=bill, rulings=listing(house))


@router.get("/")
def cast_page(visit: Visitor, q: str = "", seed: Annotated[Seed | None, Query()] = None) -> Response:
    return _ruling_page("cast", visit, q, seed)


@router.get("/settle")
def settle_page(visit: Visitor, q: str = "", seed: Annotated[Seed | None, Query()] = None) -> Response:
    return _ruling_page("settle", visit, q, seed)


@router.post("/parts/ruling")
async def ruling_part(visit: Visitor, typed: Typed) -> Response:
    text, house = typed.text, visit.house
    if typed.tap:
        text = tapped(adjudicate(text, house=house, seed=typed.seed), typed.tap, house)
    return html("parts/ruling.html", visit=visit, bill=Handbill(text, typed.seed, house, typed.page))


@router.get("/parts/rulings")
def rulings_part(visit: Visitor) -> Response:
    return html("parts/rulings.html", visit=visit, rulings=listing(visit.house))


@router.get("/check")
async def check_page(visit: Visitor) -> Response:
    visit.site.checker.wake()
    seen = await run_in_threadpool(changes, visit)
    return _page("check", visit, seen=seen, suffixes=SUFFIXES, limit=MAX_UPLOAD_BYTES, too_big=UPLOAD_TOO_BIG)


@router.post("/check/{output}")
async def check_part(visit: Visitor, request: Request, output: Output) -> Response:
    async with request.form(max_files=MOST_FILES, max_fields=5, max_part_size=MAX_UPLOAD_BYTES) as form:
        files = [file for file in form.getlist("files") if isinstance(file, UploadFile)]
        uploads = [Upload(f.filename[-LONGEST_FILE_NAME:], await f.read()) for f in files if f.filename]
        text, name_column = str(form.get("text", "")), str(form.get("name_column", "")).strip()
    if text.strip():
        uploads.append(Upload("pasted text", text.encode(errors="replace")))
    if not uploads:
        raise AdjudicatorError("Paste a list or choose a file first.")
    return await visit.site.checker.report(uploads, name_column, visit.house, output)


def _board(visit: Visit) -> dict[str, Any]:
    campaign = visit.site.campaign
    return {"status": campaign.status(visit.player), "log": campaign.log(_LOG_SHOWN, visit.player)}


@router.get("/table")
def table_page(visit: Visitor) -> Response:
    return _page("table", visit, seen=changes(visit), **_board(visit))


@router.get("/parts/board")
def board_part(visit: Visitor) -> Response:
    return html("parts/board.html", visit=visit, **_board(visit))


@router.post("/parts/reply")
def reply_part(visit: Visitor, said: Sentence) -> Response:
    return html("parts/reply.html", visit=visit, said=said.text, reply=table_box.say(visit, said.text))


@router.get("/table/log.md")
def log_file(visit: Visitor) -> Response:
    log = log_markdown(visit.site.campaign.log(None, visit.player))
    return Response(log, 200, {"content-disposition": 'attachment; filename="log.md"'}, "text/markdown")


@router.get("/table/invitation.svg")
def invitation(visit: Visitor) -> Response:
    if not (room := visit.site.room):
        raise HTTPException(404, "Only `adjudicator serve --room` has a link for players.")
    image = BytesIO()
    segno.make_qr(room.link("player")).save(image, "svg", light="#fff", scale=6)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/api/docs")
def api_page(visit: Visitor, request: Request) -> Response:
    prose = MarkdownIt("js-default").renderInline
    return _page("api", visit, seen=None, spec=request.app.openapi(), prose=prose)
