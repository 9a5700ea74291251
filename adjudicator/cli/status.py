"""`adjudicator status`: a saved table at a glance."""

from pathlib import Path

import click

from adjudicator.cli.options import echo_json, json_option

campaign_option = click.option(
    "--campaign",
    "campaign_path",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="ADJUDICATOR_CAMPAIGN",
    help="The campaign file. Default: $ADJUDICATOR_CAMPAIGN, or the one in your data folder.",
)


@click.command("status")
@campaign_option
@json_option
@click.option("--log", "as_log", is_flag=True, help="Print the whole log, as Markdown.")
@click.option("--players", is_flag=True, help="Leave out the enemies' HP.")
def command(campaign_path: Path | None, as_json: bool, as_log: bool, players: bool) -> None:
    """Show a campaign's wizards, enemies and active spells.

    \b
    Examples:
      adjudicator status --campaign deadwood.db
      adjudicator status --campaign deadwood.db --log > deadwood.md
    """
    from adjudicator.table import Campaign, default_campaign

    with Campaign(campaign_path or default_campaign(), create=False) as campaign:
        status, entries = campaign.status(players), campaign.log(None, players) if as_log else ()
    if as_json:
        echo_json([entry.model_dump() for entry in entries] if as_log else status.model_dump(mode="json"))
    elif as_log:
        from adjudicator.render.campaign_log import log_markdown

        click.echo(log_markdown(entries), nl=False)
    else:
        from adjudicator.render.console import make_console
        from adjudicator.render.table_status import show_status

        make_console().print(show_status(status))
