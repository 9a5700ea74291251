"""What is said when a request cannot be met: a page for a browser, and JSON for all else."""

import os
from collections.abc import Mapping

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from adjudicator.errors import AdjudicatorError
from adjudicator.rules.model import Model
from adjudicator.text import storable
from adjudicator.web.templating import html

REFUSED = (HTTPException, RequestValidationError, AdjudicatorError, ClientDisconnect)


class Refusal(Model):
    """Why a request was not met."""

    detail: str


def refusal(
    request: Request, status: int, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    message = storable(message)
    if request.headers.get("accept", "").startswith("text/html"):
        page = html("refusal.html", message=message)
        page.status_code = status
        page.headers.update(headers or {})
        return page
    return JSONResponse({"detail": message}, status, headers)


def _without_folders(message: str, request: Request) -> str:
    """Players learn which file failed, and not where the GM keeps it."""
    site = request.app.state.site
    for path in (site.house_path, site.campaign.store.path):
        message = message.replace(f"{path.parent}{os.sep}{path.name}", path.name)
    return message


async def refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(request, error.status_code, error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors())
        return refusal(request, 422, " ".join(faults))
    message = str(error)
    return refusal(
        request, 400, message if request.state.seat == "gm" else _without_folders(message, request)
    )
