"""`adjudicator check`: lint spell lists, and print them."""

import codecs
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from adjudicator.cli.options import HOUSE_FILE, house_option, json_option, read_house
from adjudicator.cli.output import COULD_NOT_RUN, report
from adjudicator.errors import AdjudicatorError
from adjudicator.files import read_bytes, replacing
from adjudicator.homebrew.codes import CODES, codes_for
from adjudicator.homebrew.formats import FIELDS, FORMATS, SUFFIXES, Format
from adjudicator.text import plain, storable

if TYPE_CHECKING:
    from adjudicator.homebrew.checker import Checker

_OUTPUTS = {
    ".txt": "text",
    ".json": "json",
    ".csv": "csv",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
}
_STANDARD_INPUT = Path("-")
_MOST_WORKERS = 4
_NARROWEST = 30


def _columns(_ctx: click.Context, _param: click.Parameter, choices: Sequence[str]) -> dict[str, str]:
    pairs = [(key.strip().lower(), column.strip()) for key, _, column in (c.partition("=") for c in choices)]
    if not all(key in FIELDS and column for key, column in pairs):
        raise click.BadParameter(f"Write FIELD=COLUMN, where FIELD is one of {', '.join(FIELDS)}.")
    return dict(pairs)


@click.command("check", short_help="Check a list of homebrew spells, or print it as cards.")
@click.argument("paths", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--format",
    "form",
    type=click.Choice(list(dict.fromkeys(_OUTPUTS.values())), case_sensitive=False),
    help="What to write; html is the spellbook. Default: by the ending of --output, or text.",
)
@json_option
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@click.option("--title", help="The title of the spellbook.")
@click.option(
    "--select", metavar="CODES", multiple=True, help="Report only these: E101, W2, duplicate, errors."
)
@click.option("--ignore", metavar="CODES", multiple=True, help="Do not report these.")
@click.option(
    "--explain", metavar="CODES", multiple=True, help='Say what these mean ("all" for all), and stop.'
)
@click.option(
    "--column",
    "columns",
    metavar="FIELD=COLUMN",
    multiple=True,
    callback=_columns,
    help="Say which column or key holds a field, by label or number: name=Title, die=4.",
)
@click.option("--input-format", type=click.Choice(FORMATS), help="Read as this, whatever the file is called.")
@click.option("-v", "--verbose", is_flag=True, help="Also show every spell, and all that was passed over.")
@click.option("-q", "--quiet", is_flag=True, help="Show the findings and no summary.")
@click.option("-j", "--jobs", type=click.IntRange(1, 64), help="Processes for a long list. Default: up to 4.")
@house_option
@click.pass_context
def command(ctx: click.Context, /, paths: Sequence[Path], output: Path | None, **options: Any) -> None:
    """Check spell lists: text, Markdown, CSV, TSV, xlsx, ods, JSON, YAML or TOML.

    FILE may be a folder, or - for standard input.

    \b
    Examples:
      adjudicator check spells.md
      adjudicator check homebrew/ --ignore notes
      adjudicator check spells.xlsx -o spellbook.html
      adjudicator check --explain E101

    Exit status: 0 no errors; 1 errors found; 2 a file could not be read.
    """
    if options["explain"]:
        from adjudicator.render.report_text import explanation

        click.echo(explanation(codes_for(options["explain"]), _width()), nl=False)
        return
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Name a file or a folder, or pipe a list in.")
    from adjudicator.homebrew.checker import Checker

    chosen = codes_for(options["select"]) or CODES.values()
    codes = {code.name for code in chosen} - {code.name for code in codes_for(options["ignore"])}
    checker = Checker(read_house(options["house_path"]), codes, options["jobs"] or _cores())
    files = list(_files(paths or [_STANDARD_INPUT], options["house_path"]))
    _refuse_to_overwrite(output, [path for path, _ in files] + [options["house_path"]])
    _read(checker, files, options["input_format"], options["columns"])
    if not checker.entries:
        ctx.exit(COULD_NOT_RUN)
    by_ending = _OUTPUTS.get(output.suffix.lower()) if output else None
    form = "json" if options["as_json"] else options["form"] or by_ending or "text"
    title = options["title"] or _title(paths)
    chunks = _with_progress(checker, _chunks(checker, form, title, options["verbose"], options["quiet"]))
    # On a shared screen the report waits for the bar to end.
    _write(list(chunks) if not output and sys.stdout.isatty() else chunks, form, output)
    summary = checker.summary
    if output and not options["quiet"]:
        from adjudicator.render.report_view import headline

        click.echo(f"{headline(summary)} Wrote {plain(str(output))}.", err=True)
    ctx.exit(COULD_NOT_RUN if summary.failures else int(summary.errors > 0))


def _files(paths: Iterable[Path], house_path: Path) -> Iterator[tuple[Path, bool]]:
    """Each file once, and whether it was only found in a folder."""
    seen = set()
    for path in paths:
        found = sorted(_lists_in(path, house_path)) if path.is_dir() else [path]
        if not found:
            raise AdjudicatorError(f"{path} has no files that end in {', '.join(SUFFIXES)}.")
        for file in found:
            if (key := file.absolute()) not in seen:
                seen.add(key)
                yield file, file is not path


def _lists_in(folder: Path, house_path: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        rules = path.name == HOUSE_FILE or path.absolute() == house_path.absolute()
        if path.suffix.lower() in SUFFIXES and not hidden and not rules and path.is_file():
            yield path


def _refuse_to_overwrite(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.exists():
        for path in inputs:
            source = Path("/dev/stdin") if path == _STANDARD_INPUT else path
            if source.is_file() and source.samefile(output):
                raise AdjudicatorError(f"{output} is one of the files being read. Write somewhere else.")


def _read(
    checker: "Checker", files: Iterable[tuple[Path, bool]], form: Format | None, columns: Mapping[str, str]
) -> None:
    """A file that cannot be read is reported, and the rest are still checked."""
    for path, in_folder in files:
        piped = path == _STANDARD_INPUT
        try:
            content, name = read_bytes(None if piped else path), "stdin" if piped else str(path)
            checker.add(content, name, form=form, columns=columns, may_hold_none=in_folder)
        except AdjudicatorError as error:
            checker.failures.append(storable(str(error)))
            report(error)
    if not checker.entries and not checker.failures:
        report("No file there holds any spells.")


def _title(paths: Sequence[Path]) -> str:
    words = paths[0].stem.replace("_", " ").replace("-", " ") if len(paths) == 1 else ""
    return words.strip() or "Spellbook"


def _cores() -> int:
    return min(os.cpu_count() or 1, _MOST_WORKERS)


def _width() -> int:
    return max(shutil.get_terminal_size().columns, _NARROWEST)


def _with_progress(checker: "Checker", chunks: Iterable[str]) -> Iterator[str]:
    from adjudicator.homebrew.checker import LONG_LIST

    hidden = len(checker.entries) < LONG_LIST or not sys.stderr.isatty()
    with click.progressbar(
        length=len(checker.entries),
        label="Checking",
        show_pos=True,
        show_eta=False,
        file=sys.stderr,
        hidden=hidden,
    ) as progress:
        checker.on_progress = progress.update
        yield from chunks


def _chunks(checker: "Checker", form: str, title: str, verbose: bool, quiet: bool) -> Iterator[str]:
    if form == "text":
        from adjudicator.render.report_text import text_chunks

        return text_chunks(checker, _width(), verbose, quiet)
    if form == "html":
        from adjudicator.render.spellbook import spellbook_chunks

        return spellbook_chunks(checker, title)
    from adjudicator.render.report_data import csv_chunks, json_chunks, markdown_chunks

    return {"json": json_chunks, "csv": csv_chunks, "markdown": markdown_chunks}[form](checker)


def _write(chunks: Iterable[str], form: str, output: Path | None) -> None:
    """Only text for the terminal follows its encoding. Excel needs a byte-order mark to see UTF-8."""
    if output:
        encoding = "utf-8-sig" if form == "csv" else "utf-8"
        try:
            with replacing(output) as file:
                bare = map(click.unstyle, chunks) if form == "text" else chunks
                file.writelines(codecs.iterencode(bare, encoding, "replace"))
        except OSError as error:
            raise AdjudicatorError(f"{output} could not be written: {error.strerror}.") from None
    elif form == "text":
        for chunk in chunks:
            click.echo(chunk, file=sys.stdout, nl=False)
    else:
        sys.stdout.buffer.writelines(chunk.encode(errors="replace") for chunk in chunks)
