"""The one way that HTML templates are set up, for the spellbook and the web page."""

from collections.abc import Callable, Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined


def html_templates(package: str, helpers: Iterable[Callable[..., object]], **values: object) -> Environment:
    """A package's templates. They escape all text, and know each helper by its name."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update({helper.__name__: helper for helper in helpers}, **values)
    return environment
