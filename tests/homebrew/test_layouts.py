"""One list of three spells, kept in many ways."""

import pytest

from adjudicator.homebrew.entry import Entry
from adjudicator.homebrew.readers import read_list

NAMES = ["Ember Lash", "Tin Halo", "Call the Mule"]
TEXTS = ["Burns one foe.", "Turns bullets aside.", "Brings a stubborn mule."]
STATS = [
    {"die": "d8", "pushes": "2"},
    {"against": "bullets", "duration": "1 minute"},
    {"targets": "2"},
]


def spells(text, name="pasted", **options):
    return [found for found in read_list(text, name, **options) if isinstance(found, Entry)]


def each(pattern, between="\n"):
    rows = enumerate(zip(NAMES, TEXTS, strict=True), 1)
    return between.join(pattern.format(n=n, name=name, text=text) for n, (name, text) in rows) + "\n"


BARE = {
    "lines": ("a.txt", each("{name}")),
    "spaced lines": ("a.txt", each("{name}", "\n\n")),
    "title": ("a.txt", "Hank's Spells\n" + each("{name}")),
    "unknown title set apart": ("a.txt", "Dry Gulch\n\n" + each("{name}")),
    "underlined title": ("a.txt", "Dry Gulch\n=========\n" + each("{name}")),
    "banner": ("a.txt", "=== DRY GULCH ===\n" + each("{name}")),
    "comment": ("a.txt", "# what I have so far\n" + each("{name}")),
    "colon sections": ("a.txt", "Fire:\nEmber Lash\n\nThe rest:\nTin Halo\nCall the Mule\n"),
    "shouted sections": ("a.txt", "FIRE\nEmber Lash\n\nFRONTIER\nTin Halo\nCall the Mule\n"),
    "indented sections": ("a.txt", "Fire\n  Ember Lash\nFrontier\n\tTin Halo\n\tCall the Mule\n"),
    "numbered columns": ("a.txt", "1. Ember Lash       3. Tin Halo\n2. Call the Mule    4. TBD\n"),
    "commas": ("a.txt", "Ember Lash, Tin Halo, Call the Mule\n"),
    "commas by level": ("a.txt", "Level 1: Ember Lash, Tin Halo\nLevel 2: Call the Mule\n"),
    "trailing commas": ("a.txt", each("{name},")),
    "quoted": ("a.txt", each('"{name}"')),
    "bullets": ("a.md", "# Mine\n\nSome that we use.\n\n" + each("- {name}")),
    "bullets under a label": ("a.md", "Dry Gulch\n" + each("* {name}")),
    "nested bullets": ("a.md", "- Fire\n  - Ember Lash\n- Frontier\n  - Tin Halo\n  - Call the Mule\n"),
    "tasks": ("a.md", each("- [x] {name}")),
    "links": ("a.md", each("- [{name}](spells/{n}.md)")),
    "wiki links": ("a.md", each("- [[{name}]]")),
    "round bullets": ("a.txt", each("• {name}")),
    "tight dashes": ("a.txt", each("-{name}")),
    "numbers": ("a.txt", each("{n}) {name}")),
    "d66 lines": ("a.txt", each("1{n} {name}")),
    "roll ranges": ("a.txt", each("{n}1-{n}6. {name}")),
    "headings": ("a.md", "# Dry Gulch\n" + each("## {name}")),
    "fenced": ("a.md", "here they are\n```\n" + each("{name}") + "```\n"),
    "one column": ("a.csv", each("{name}")),
    "one labelled column": ("a.csv", "Spell\n" + each("{name}")),
    "one row": ("a.csv", "Ember Lash,Tin Halo,Call the Mule\n"),
    "d66 table": ("a.md", "| d66 | Result |\n|---|---|\n" + each("| 1{n} | {name} |")),
    "side by side": (
        "a.md",
        "| d6 | Spell | d6 | Spell |\n|-|-|-|-|\n| 1 | Ember Lash | 4 | Tin Halo |\n|2|Call the Mule|||",
    ),
    "matrix": ("a.md", "| | 1 | 2 |\n|-|-|-|\n| 1 | Ember Lash | Tin Halo |\n| 2 | Call the Mule | |\n"),
    "columns by level": ("a.csv", "Level 1,Level 2\nEmber Lash,Tin Halo\nCall the Mule,\n"),
    "two words": ("a.csv", "Magic Word,Effect Word\nEmber,Lash\nTin,Halo\nCall the,Mule\n"),
    "json strings": ("a.json", '["Ember Lash", "Tin Halo", "Call the Mule"]'),
    "json by level": ("a.json", '{"1": ["Ember Lash", "Tin Halo"], "2": ["Call the Mule"]}'),
    "yaml by school": ("a.yml", "fire: [Ember Lash]\nfrontier:\n  - Tin Halo\n  - Call the Mule\n"),
    "yaml keys": ("a.yml", each("{name}:")),
    "toml array": ("a.toml", 'title = "Mine"\nspells = ["Ember Lash", "Tin Halo", "Call the Mule"]'),
    "character sheet": (
        "a.json",
        '{"name": "Hank", "hp": 8, "gear": ["Rope"], "spells": ["Ember Lash", "Tin Halo", "Call the Mule"]}',
    ),
    "front matter": ("a.md", "---\ntitle: Mine\nspells:\n" + each("  - {name}") + "---\n"),
}

DESCRIBED = {
    "a subtitle under each heading": (
        "a.md",
        "# Mine\n" + each("## {name}\n*Illusion*\n\n**Range:** near\n\n{text}", "\n\n"),
    ),
    "hashtags and links back": (
        "a.md",
        "Back to [[Home]]\n\n"
        + each("## [[{name}]]\n#spell #tier{n}\n\n{text}\n\n[Back to top](#top)", "\n\n"),
    ),
    "a school with a perk and mishaps": (
        "a.md",
        "# Drovers\n\n**Perk:** Mules obey you.\n\n## Spell list\n\n"
        + each("**{n}. {name}**\n{text}", "\n\n")
        + "\n## Mishaps\n\n1. Bad Hair Day\n2. Hiccups\n",
    ),
    "a row of column types": (
        "a.csv",
        "id,name,rarity,desc\nInt,String,Rarity,String\n" + each("{n},{name},RARE,{text}"),
    ),
    "a game's own effects beside the text": (
        "a.toml",
        each('[[spells]]\nname = "{name}"\ndesc = "{text}"\n[[spells.effects]]\ntype = "hit"\namount = 3'),
    ),
    "closed headings inside a fence": ("a.md", "```\n" + each("## {name} ##\n{text}") + "```\n\n---\n"),
    "dashes": ("a.txt", each("{name} - {text}")),
    "long dashes": ("a.txt", each("{name}—{text}")),
    "colons": ("a.txt", "My spells\n\n" + each("{name}: {text}", "\n\n") + "\nThat is all I have for now."),
    "equals": ("a.txt", each("{name} = {text}")),
    "tabs": ("a.txt", each("{name}\t{text}")),
    "aligned": ("a.txt", each("{name:<20}{text}")),
    "aligned under a header": ("a.txt", f"{'Name':<20}{'Level':<8}Effect\n" + each("{name:<20}{n:<8}{text}")),
    "html table": (
        "a.md",
        "<table>\n<tr><th>Name</th><th>Effect</th></tr>\n"
        + each("<tr><td>{name}</td>\n<td>{text}</td>\n</tr>")
        + "</table>",
    ),
    "footer": ("a.md", each("- {name}: {text}") + "\n---\nThese were written for our table.\n"),
    "csv with types": ("a.csv", "id,name,text\nint,string,string\n" + each("{n},{name},{text}")),
    "pipes": ("a.txt", each("{name} | {text}")),
    "brackets": ("a.txt", each("{name} ({text})")),
    "full stops": ("a.txt", each("{name}. {text}")),
    "chat": ("a.txt", "ok here's what I've got\n" + each("{name} - {text}") + "what do you think?\n"),
    "timed chat": ("a.txt", each("[8:0{n} PM] Hank: {name} - {text}") + "[8:09 PM] Mae: lol nice\n"),
    "named chat": ("a.txt", each("Hank: {name} - {text}")),
    "chat with headers": ("a.txt", each("Hank — Today at 8:0{n} PM\n{name} - {text}")),
    "emoji": ("a.txt", each("🔥 {name}: {text}")),
    "blocks": ("a.txt", "DRY GULCH\n\n" + each("{name}\n{text}", "\n\n")),
    "tight blocks": ("a.txt", each("{name}\n{text}")),
    "spaced blocks": ("a.txt", each("{name}\n\n{text}", "\n\n")),
    "colon blocks": ("a.txt", each("{name}:\n{text}", "\n\n")),
    "indented": ("a.txt", each("{name}\n    {text}")),
    "ruled": ("a.txt", each("{name}\n{text}", "\n-----\n")),
    "underlined": ("a.txt", each("{name}\n-----\n{text}", "\n\n")),
    "records": ("a.txt", each("Name: {name}\nEffect: {text}", "\n\n")),
    "numbered blocks": ("a.txt", each("{n}. {name}\n{text}", "\n\n")),
    "bold paragraphs": ("a.md", "# Mine\n\nRead these aloud.\n\n" + each("**{name}.** {text}", "\n\n")),
    "bold with colons": ("a.md", each("**{name}:** {text}")),
    "bold italics": ("a.md", each("***{name}***. {text}", "\n\n")),
    "bold lines": ("a.md", each("**{name}**  \n{text}", "\n\n")),
    "bold over a paragraph": ("a.md", each("__{name}__\n\n{text}", "\n\n")),
    "bold sections": ("a.md", "**Frontier**\n\n" + each("- {name}: {text}")),
    "italic names": ("a.md", each("{n}. _{name}_: {text}")),
    "quotes": ("a.md", each("> **{name}** {text}", "\n>\n")),
    "definitions": ("a.md", each("{name}\n: {text}", "\n\n")),
    "nested text": ("a.md", each("- {name}\n  - {text}")),
    "headings": (
        "a.md",
        "# Dry Gulch\n\nA list.\n\n## Introduction\n\nRead on.\n\n"
        + each("## {name}\n\n{text}", "\n\n")
        + "\n## Credits\n\n- Hank Smith\n",
    ),
    "numbered headings": ("a.md", each("### {n}. {name}\n{text}")),
    "top headings": ("a.md", each("# {name}\n{text}")),
    "headings by school": (
        "a.md",
        "# Mine\n## Fire\nHot ones.\n### Ember Lash\nBurns one foe.\n## Frontier\n### Tin Halo\n"
        "Turns bullets aside.\n### Call the Mule\nBrings a stubborn mule.\n",
    ),
    "headings with contents": ("a.md", "# Mine\n" + each("- [{name}](#{n})") + each("## {name}\n{text}")),
    "label headings": ("a.md", each("## {name}\n### Description\n{text}")),
    "rules first": (
        "a.md",
        "## How to cast\n- **Magic Dice**: You have two.\n## The list\n" + each("- **{name}**: {text}"),
    ),
    "comments": ("a.md", "<!--\n- Old Spell: gone\n-->\n" + each("- {name}: {text}")),
    "table": ("a.md", "Spell | Effect\n--- | ---\n" + each("{name} | {text}")),
    "table with packed cells": ("a.md", "| d6 | Effect |\n|-|-|\n" + each("| {n} | **{name}**: {text} |")),
    "table with no header": ("a.md", "| | | |\n|-|-|-|\n" + each("| {n} | *{name}* | {text} |")),
    "drawn table": ("a.txt", "+--+--+\n| Name | Text |\n+==+==+\n" + each("| {name} | {text} |\n+--+--+")),
    "csv": ("a.csv", "NAME,What it does\n" + each("{name},{text}")),
    "csv on stdin": ("stdin", "name;effect\n" + each("{name};{text}")),
    "csv backwards": ("a.csv", "Effect,ID,Spell Name\n" + each("{text},{n},{name}")),
    "csv with no header": ("a.csv", each("{n},{name},Evocation,{text}")),
    "csv with titles": (
        "a.csv",
        "Spells,,\nAuthor,Hank,\n,,\nName,Text,Level\n" + each("{name},{text},1\n,,"),
    ),
    "csv with sections": ("a.csv", "Name,Text\nLEVEL 1,\n" + each("{name},{text}") + "Total,3\n"),
    "csv with its separator": ("a.csv", "sep=;\nName;Text\n" + each("{name};{text}")),
    "csv with repeated headers": ("a.csv", each("Name,Text\n{name},{text}")),
    "csv in unknown words": ("a.csv", "Loitsu,Taso,Kuvaus\n" + each("{name},{n},{text}")),
    "csv set in": ("a.csv", ",,\n,Name,Text\n" + each(",{name},{text}")),
    "csv side by side": (
        "a.csv",
        "Name,Text,,Name,Text\nEmber Lash,Burns one foe.,,Tin Halo,Turns bullets aside.\n"
        "Call the Mule,Brings a stubborn mule.,,,\n",
    ),
    "csv on its side": ("a.csv", f"Name,{','.join(NAMES)}\nEffect,{','.join(TEXTS)}\n"),
    "json map": ("a.json", "{" + each('"{name}": "{text}"', ",") + "}"),
    "json by id": ("a.json", "{" + each('"s{n}": {{"name": "{name}", "desc": ["{text}"]}}', ",") + "}"),
    "json lines": ("a.jsonl", each('{{"spellName": "{name}", "effect": "{text}"}}')),
    "json rows": ("a.json", '[["name", "text"],' + each('["{name}", "{text}"]', ",") + "]"),
    "json with references": (
        "stdin",
        "["
        + each(
            '{{"name": "{name}", "desc": "{text}", "school": {{"name": "X"}}, "users": [{{"name": "Y"}}]}}',
            ",",
        )
        + "]",
    ),
    "json export": (
        "a.json",
        '{"name": "Pack", "items": ['
        + each('{{"name": "{name}", "system": {{"description": {{"value": "<p>{text}</p>"}}}}}}', ",")
        + "]}",
    ),
    "yaml by school and level": (
        "a.yaml",
        "version: 2\nschools:\n  frontier:\n    level_1:\n"
        + each("      - name: {name}\n        text: {text}"),
    ),
    "yaml groups": (
        "a.yaml",
        "- name: Frontier\n  description: Ours.\n  spells:\n" + each("  - {name}: {text}"),
    ),
    "yaml documents": ("a.yaml", each("---\nname: {name}\ndescription: >\n  {text}")),
    "yaml on stdin": ("stdin", each("- name: {name}\n  effect: {text}")),
    "toml tables": ("a.toml", each('[spells."{name}"]\neffect = "{text}"')),
    "toml on stdin": ("stdin", each('[[spell]]\nname = "{name}"\neffect = "{text}"')),
}


def with_stats(spell, stat, joiner="\n", between="\n\n"):
    blocks = (
        spell.format(
            name=name,
            text=text,
            stats=joiner.join(
                stat.format(key=key, Key=key.title(), value=value) for key, value in stats.items()
            ),
        )
        for name, text, stats in zip(NAMES, TEXTS, STATS, strict=True)
    )
    return between.join(blocks) + "\n"


WITH_STATS = {
    "stat lines": ("a.md", with_stats("## {name}\n{stats}\n\n{text}", "{Key}: {value}")),
    "stat bullets": ("a.md", with_stats("### {name}\n\n{text}\n\n{stats}", "- **{Key}:** {value}")),
    "stats in one line": ("a.md", with_stats("## {name}\n{stats}\n\n{text}", "**{Key}** {value}", " ")),
    "stats between bars": ("a.md", with_stats("## {name}\n{stats}\n{text}", "{Key}: {value}", " | ")),
    "stat table": ("a.md", with_stats("## {name}\n\n| | |\n|-|-|\n{stats}\n\n{text}", "| {Key} | {value} |")),
    "stats in the heading": ("a.md", with_stats("## {name} ({stats})\n{text}", "{key}: {value}", ", ")),
    "nested stats": ("a.md", with_stats("- **{name}**: {text}\n{stats}", "  - {key}: {value}")),
    "bold over bullets": ("a.md", with_stats("**{name}**\n{text}\n{stats}", "- {Key}: {value}")),
    "plain blocks": ("a.txt", with_stats("{name}\n{stats}\n{text}", "{key} = {value}")),
    "records": ("a.txt", with_stats("Spell: {name}\n{stats}\nDescription: {text}", "{Key}: {value}")),
    "one-line records": (
        "a.txt",
        with_stats("name: {name}; {stats}; effect: {text}", "{key}: {value}", "; "),
    ),
    "bracketed": ("a.txt", with_stats("{name} [{stats}] - {text}", "{key} {value}", ", ", "\n")),
    "trailing": ("a.txt", with_stats("{name} - {text} {stats}", "{Key}: {value}.", " ", "\n")),
    "homebrewery": (
        "a.md",
        "```metadata\ntitle: Mine\n```\n<style>\n.page { color: red }\n</style>\n\n# Dry Gulch\n\n"
        "{{spellList,wide\n##### 1st Level\n"
        + each("- {name}")
        + "}}\n\\page\n"
        + with_stats(
            "#### {name}\n*1st-level evocation*\n\n**Range:** :: 60 feet\n{stats}\n:\n{text}\n\\column",
            "**{Key}:** :: {value}",
        ),
    ),
    "old homebrewery": (
        "a.md",
        with_stats("#### {name}\n*Evocation cantrip*\n___\n{stats}\n\n{text}", "- **{Key}:** {value}"),
    ),
    "yaml map": ("a.yaml", with_stats("{name}:\n  effect: {text}\n{stats}", "  {key}: {value}")),
    "yaml stats": (
        "a.yaml",
        with_stats("- spell: {name}\n  text: {text}\n  stats:\n{stats}", "    {key}: {value}"),
    ),
    "toml": (
        "a.toml",
        with_stats('[[spells]]\nname = "{name}"\ndesc = "{text}"\n{stats}', '{Key} = "{value}"'),
    ),
    "csv": (
        "a.csv",
        "Push cost,Spell,Wards against,Effect,Damage die,Duration (minutes),No. of targets\n"
        "2,Ember Lash,-,Burns one foe.,d8,,\n,Tin Halo,bullets,Turns bullets aside.,,1,n/a\n"
        ",Call the Mule,,Brings a stubborn mule.,,,2\n",
    ),
}


@pytest.mark.parametrize("layout", BARE)
def test_names_alone(layout):
    name, text = BARE[layout]
    assert [(spell.name, spell.description) for spell in spells(text, name)] == [(name, "") for name in NAMES]


@pytest.mark.parametrize("layout", DESCRIBED)
def test_names_with_descriptions(layout):
    name, text = DESCRIBED[layout]
    found = spells(text, name)
    assert [(spell.name, spell.description) for spell in found] == list(zip(NAMES, TEXTS, strict=True))
    assert all(spell.name in text.split("\n")[spell.line - 1] for spell in found)


@pytest.mark.parametrize("layout", WITH_STATS)
def test_declared_stats(layout):
    name, text = WITH_STATS[layout]
    found = [(spell.name, spell.description, spell.declared) for spell in spells(text, name)]
    assert found == list(zip(NAMES, TEXTS, STATS, strict=True))


def test_a_spell_may_be_named_like_a_link_back():
    text = "[Back to Life](#back-to-life)\n\n[Tin Halo](#tin-halo)\n"
    assert [spell.name for spell in spells(text, "a.md")] == ["Back to Life", "Tin Halo"]


@pytest.mark.parametrize(
    ("stats", "declared"),
    [
        ('"duration": {"units": "minute", "value": 10}', {"duration": "10 minute"}),
        (
            '"duration": [{"type": "timed", "duration": {"type": "hour", "amount": 1}}]',
            {"duration": "1 hour"},
        ),
        ('"damage": {"kind": {"name": "Fire"}, "by_level": {"1": "1d8", "2": "2d8"}}', {"die": "1d8"}),
        ('"damage": {"kind": {"name": "Fire"}}', {}),
        ('"cost": {"pushes": 2}', {"pushes": "2"}),
        ('"cost": {"mana": 2}', {}),
        ('"type": "spell"', {}),
    ],
)
def test_nested_stats_keep_their_units(stats, declared):
    assert spells(f'[{{"name": "Ember Lash", {stats}}}]', "a.json")[0].declared == declared


def test_a_sheet_of_choices_for_a_drop_down_holds_no_spells(xlsx):
    choices = [["Choices"], ["Abjuration"], ["Divination"], ["Illusion"], ["Enchantment"]]
    book = xlsx({"Hank": [[name] for name in NAMES], "Other": choices})
    assert [spell.name for spell in spells(book, "a.xlsx")] == NAMES
