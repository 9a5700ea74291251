"""Running the application."""

import gc
import socket

import uvicorn

from adjudicator.api import warm_up
from adjudicator.web.app import create_app
from adjudicator.web.site import Site
from adjudicator.web.templating import template

_SECONDS_TO_FINISH = 2


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self.site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Whoever waits for a long check is told so now, and the server need not wait with them.
        self.site.checker.stop_workers()
        await super().shutdown(sockets)


def serve(site: Site, listener: socket.socket) -> None:
    """Answer until interrupted. Whoever connects during the warm-up waits for it."""
    app = create_app(site)
    warm_up()
    template("parts/ruling.html")
    # All that is loaded by now lives to the end, and looking through it for garbage would stall a cast.
    gc.freeze()
    config = uvicorn.Config(
        app,
        ws="none",
        proxy_headers=False,
        server_header=False,
        # An access log would show the links' secrets.
        access_log=False,
        log_level="warning",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    _Server(config, site).run([listener])
