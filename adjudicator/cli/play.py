"""`adjudicator play`: the prompt with a saved table."""

from pathlib import Path

import click

from adjudicator.cli.options import house_option, json_option, read_house
from adjudicator.cli.status import campaign_option


@click.command("play")
@campaign_option
@click.option("--seed", type=int, help="Make the rolls repeatable.")
@json_option
@house_option
@click.pass_context
def command(
    ctx: click.Context, campaign_path: Path | None, seed: int | None, as_json: bool, house_path: Path
) -> None:
    """Run a game in plain sentences, saved as you go.

    The campaign file is made if it is not there. Piped input is read a line at a time; # starts a comment.

    \b
    Say, for example:
      new wizard Mae: Breath d8, Bone d8, Gunpowder d10, Grit d6
      add 2 Tavern Goblin: 4HP, Bone -1d, Bite, 1d4 damage
      Mae casts Sunlight Beam at Goblin 1, rolled 7 2
      undo
    """
    from adjudicator.cli.table_session import TableSession
    from adjudicator.table import Campaign, default_campaign

    read_house(house_path)
    with Campaign(campaign_path or default_campaign(), seed) as campaign:
        ctx.exit(TableSession(campaign, house_path, "json" if as_json else "terminal").run())
