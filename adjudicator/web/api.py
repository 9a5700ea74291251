"""The JSON API. Each docstring here is its entry in the OpenAPI document."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field, field_validator

from adjudicator.api import adjudicate
from adjudicator.homebrew.report import Report
from adjudicator.precedent import listing, record, withdraw
from adjudicator.render.markdown import ruling_markdown
from adjudicator.rules.model import Model
from adjudicator.ruling import Ruling
from adjudicator.table import Entry, Reply, Status
from adjudicator.text import storable
from adjudicator.web import table_box
from adjudicator.web.checking import Download, Upload
from adjudicator.web.refusals import Refusal
from adjudicator.web.site import Visitor

MOST_LOG_ENTRIES = 1_000
LONGEST_FILE_NAME = 255
Seed = Annotated[int, Field(ge=0, lt=2**53)]
"""No larger than JavaScript can hold."""

_RAW_FILE: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter(
    prefix="/api",
    responses={"4XX": {"model": Refusal, "description": "The request was not met."}},
    generate_unique_id_function=lambda route: route.name,
)


class Sent(Model):
    # FastAPI warns about a request body whose schema is deferred.
    model_config = ConfigDict(defer_build=False)

    @field_validator("text", check_fields=False)
    @classmethod
    def _whole_characters(cls, text: str) -> str:
        """JSON can carry half an emoji, which no answer or file could hold."""
        return storable(text)


class Cast(Sent):
    """With a `seed`, any dice come out the same each time."""

    text: str = Field(examples=["Lightning Horse, push twice"])
    seed: Seed | None = None


class Sentence(Sent):
    """Plain English, as typed at the prompt."""

    text: str


class Precedent(Model):
    """One ruling in force. `name` withdraws it."""

    kind: Literal["setting", "spell", "word"]
    name: str
    sentence: str


class Outcome(Model):
    """What now stands."""

    message: str


class Changes(Model):
    """`table` rises with each change to the table, and `house` differs when the house rules do."""

    table: int
    house: str


# A ruling takes less time than handing it to a thread, so casts are async. What waits on a file is not.
@router.post("/cast", response_model=Ruling, responses={200: {"content": {"text/markdown": {}}}})
async def cast(
    visit: Visitor, body: Cast, form: Annotated[Literal["json", "markdown"], Query(alias="format")] = "json"
) -> Response:
    """Rule on a cast, a claim or a question. Any text gets a ruling, and nothing changes."""
    ruling = adjudicate(body.text, house=visit.house, seed=body.seed)
    if form == "markdown":
        return Response(ruling_markdown(ruling), media_type="text/markdown")
    return Response(ruling.model_dump_json(), media_type="application/json")


@router.post(
    "/check",
    response_model=Report,
    responses={200: {"content": {"text/csv": {}, "text/markdown": {}, "text/html": {}}}},
    openapi_extra=_RAW_FILE,
)
async def check(
    visit: Visitor,
    request: Request,
    name: Annotated[str, Query(max_length=LONGEST_FILE_NAME)] = "pasted text",
    form: Annotated[Download, Query(alias="format")] = "json",
    name_column: str = "",
) -> Response:
    """Check the spell list that is the body. The ending of `name` gives its format, or its contents do."""
    uploads = [Upload(name, await request.body())]
    return await visit.site.checker.report(uploads, name_column, visit.house, form)


@router.get("/precedents")
def list_precedents(visit: Visitor) -> list[Precedent]:
    """The GM's rulings and house rules."""
    return [Precedent(**entry._asdict()) for entry in listing(visit.house)]


@router.post("/precedents")
def save_precedent(visit: Visitor, body: Sentence) -> Outcome:
    """Keep a ruling, such as "Sand Veil is a ward against sight". Only for the GM."""
    return Outcome(message=record(visit.house_to_change, body.text))


@router.delete("/precedents")
def withdraw_precedent(visit: Visitor, name: str) -> Outcome:
    """Take back the ruling of that name. Only for the GM."""
    return Outcome(message=withdraw(visit.house_to_change, name))


@router.get("/table")
def table_status(visit: Visitor) -> Status:
    """The wizards, enemies and active spells. Players get no enemy's HP or stat block."""
    return visit.site.campaign.status(visit.player)


@router.post("/table")
def say_at_table(visit: Visitor, body: Sentence) -> Reply:
    """Say one sentence at the table, as in `adjudicator play`. What it changes is saved before the reply."""
    return table_box.say(visit, body.text)


@router.get("/table/log")
def table_log(visit: Visitor, limit: Annotated[int, Query(ge=1, le=MOST_LOG_ENTRIES)] = 50) -> list[Entry]:
    """The latest actions, oldest first."""
    return list(visit.site.campaign.log(limit, visit.player))


@router.get("/changes")
def changes(visit: Visitor) -> Changes:
    """A cheap way to learn that something has changed. The pages ask this about once a second."""
    return Changes(table=visit.site.campaign.revision(), house=visit.site.house_stamp())
