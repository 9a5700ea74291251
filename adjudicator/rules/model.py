"""The base of every published model."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    # Deferred, so that a command pays only for the schemas that it uses.
    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        extra="forbid",
        json_schema_serialization_defaults_required=True,
    )
