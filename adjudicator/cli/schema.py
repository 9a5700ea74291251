"""`adjudicator schema`: the shape of what `--json` prints."""

import click

from adjudicator.cli.options import echo_json


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a ruling."""
    from pydantic.json_schema import GenerateJsonSchema

    from adjudicator.ruling import Ruling

    echo_json(
        {"$schema": GenerateJsonSchema.schema_dialect, **Ruling.model_json_schema(mode="serialization")}
    )
