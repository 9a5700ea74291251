"""The application: the door, then the pages, the API and the static files."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from adjudicator.web import api, pages
from adjudicator.web.access import Door
from adjudicator.web.refusals import REFUSED, refuse
from adjudicator.web.site import Site

_DESCRIPTION = (
    "Rulings, list checks and the table of Wizards With Guns, for bots. Under `--room`, send the last part "
    "of the players' or the GM's link as `Authorization: Bearer SECRET`."
)


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Kept by the browser, but checked each time, so that an upgrade shows at once.
        response.headers["cache-control"] = "no-cache"
        return response


def create_app(site: Site) -> FastAPI:
    """The application closes the site when it stops."""

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        try:
            yield
        finally:
            site.close()

    app = FastAPI(
        title="adjudicator",
        version=version("adjudicator"),
        description=_DESCRIPTION,
        openapi_url="/openapi.json",
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers=dict.fromkeys(REFUSED, refuse),
    )
    app.state.site = site
    app.add_middleware(Door, room=site.room)
    app.include_router(api.router)
    app.include_router(pages.router)
    # Some Windows registries call a script plain text, and no browser will then run it.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", _Static(packages=[("adjudicator.web", "static")]))
    if site.room:
        spec = app.openapi()
        spec["components"]["securitySchemes"] = {"secret": {"type": "http", "scheme": "bearer"}}
        spec["security"] = [{"secret": []}]
    return app
