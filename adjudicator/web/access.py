"""Who may ask, from where, and how much they may send."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from secrets import compare_digest, token_urlsafe
from typing import Literal
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from adjudicator.files import MEGABYTE
from adjudicator.web.refusals import refusal

Seat = Literal["gm", "player"]

MAX_UPLOAD_BYTES = 10 * MEGABYTE
MAX_TEXT_BYTES = 100_000
UPLOAD_TOO_BIG = (
    f"That is over the limit of {MAX_UPLOAD_BYTES // MEGABYTE} MB. Split it up, or use `adjudicator check`."
)
_TEXT_TOO_BIG = f"That is over the limit of {MAX_TEXT_BYTES // 1000} kB of text. Say it in fewer words."
_UPLOAD_PATHS = ("/check/", "/api/check")
_JOIN_PATH = "/join/"
_COOKIE_SECONDS = 7 * 24 * 3600

_HEADERS = {
    b"content-security-policy": b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    b"font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    b"cross-origin-resource-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


def _secret() -> str:
    return token_urlsafe(16)


@dataclass(frozen=True)
class Room:
    """A server that other devices may reach at `url`. Each seat has its own secret."""

    url: str
    secrets: dict[Seat, str] = field(default_factory=lambda: {"gm": _secret(), "player": _secret()})

    def link(self, seat: Seat) -> str:
        return f"{self.url}{_JOIN_PATH}{self.secrets[seat]}"

    def seat_for(self, secret: str) -> Seat | None:
        given = secret.encode(errors="replace")
        return next((seat for seat, own in self.secrets.items() if compare_digest(given, own.encode())), None)

    @property
    def cookie(self) -> str:
        # Browsers share cookies between ports, and two tables may run on one computer.
        return f"adjudicator-{urlsplit(self.url).port}"


def _is_our_host(host: str, in_room: bool) -> bool:
    """Any name but localhost may be another site's, pointed at this computer."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ip_address(name).is_loopback or in_room
    except ValueError:
        return False


def _is_from_our_page(request: Request) -> bool:
    """Another site may link to a page, which changes nothing, and may do no more."""
    headers = request.headers
    if headers.get("origin") not in (None, f"http://{headers['host']}"):
        return False
    follows_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return follows_link or headers.get("sec-fetch-site") in (None, "none", "same-origin")


def _secret_shown(request: Request, room: Room) -> str:
    if request.scope["path"].startswith(_JOIN_PATH):
        return str(request.scope["path"].removeprefix(_JOIN_PATH))
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else request.cookies.get(room.cookie, "")


def _welcome(room: Room, seat: Seat) -> Response:
    """The secret moves into a cookie, so that no link copied from the address bar holds it."""
    response = RedirectResponse("/", 303)
    response.set_cookie(room.cookie, room.secrets[seat], _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def _limited(request: Request) -> Receive:
    is_upload = request.scope["path"].startswith(_UPLOAD_PATHS)
    limit, message = (MAX_UPLOAD_BYTES, UPLOAD_TOO_BIG) if is_upload else (MAX_TEXT_BYTES, _TEXT_TOO_BIG)
    if int(request.headers.get("content-length", 0)) > limit:
        raise HTTPException(413, message)
    received = 0

    async def receive() -> Message:
        nonlocal received
        part = await request.receive()
        received += len(part.get("body", b""))
        if received > limit:
            raise HTTPException(413, message)
        return part

    return receive


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = {name for name, _ in message["headers"]}
            message["headers"] = [*message["headers"], *(h for h in _HEADERS.items() if h[0] not in own)]
        await send(message)

    return sending


class Door:
    """Every request passes here first, and goes on with `request.state.seat` set."""

    def __init__(self, app: ASGIApp, room: Room | None) -> None:
        self.app = app
        self.room = room

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request, app = Request(scope, receive), self.app
        try:
            request.state.seat = seat = self._seat(request)
            receive = _limited(request)
            if self.room and scope["path"].startswith(_JOIN_PATH):
                app = _welcome(self.room, seat)
        except HTTPException as error:
            app = refusal(request, error.status_code, error.detail, error.headers)
        await app(scope, receive, _with_headers(send))

    def _seat(self, request: Request) -> Seat:
        if not _is_our_host(request.headers.get("host", ""), self.room is not None):
            raise HTTPException(400, "Use the address that `adjudicator serve` printed.")
        if not _is_from_our_page(request):
            raise HTTPException(403, "Another site cannot use this table.")
        if self.room is None:
            return "gm"
        if request.scope["path"].startswith("/static/"):
            return "player"
        if seat := self.room.seat_for(_secret_shown(request, self.room)):
            return seat
        message = (
            "This table is by invitation. Ask the GM for the link: it is new each time the server starts."
        )
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
