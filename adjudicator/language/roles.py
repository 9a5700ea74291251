"""The labels that a heading in lexicon/words/ may carry."""

from typing import NamedTuple, get_args

from adjudicator.rules.tracks import ControlKind


class Role(NamedTuple):
    """A part that a word plays in a spell. Roles of one family share what is learned of them."""

    family: str
    meaning: str


ROLES = {
    "harm": Role("damage", "hurts or destroys"),
    "missile": Role("damage", "is thrown or fired, and hurts unless its magic word says otherwise"),
    "calamity": Role("damage", "is violence on the scale of weather"),
    "pain": Role("damage", "is pain, which a spell may cause or ease"),
    "thrower": Role("grim", "hurts when what is thrown is harmful"),
    "lead": Role("grim", "is ammunition, to be fired, stopped or dug out"),
    "menace": Role("grim", "leans towards harm"),
    "death": Role("grim", "is death, which a spell may deal, cheat or foresee"),
    "weapon": Role("grim", "is a weapon"),
    "breaker": Role("grim", "hurts a creature, but undoes a defence or a spell"),
    "drain": Role("grim", "takes something away, which hurts if that is life"),
    "ward": Role("ward", "protects"),
    "sturdy": Role("guarded", "leans towards protection"),
    "cover": Role("guarded", "is worn, and protects unless its magic word says otherwise"),
    "wall": Role("guarded", "is a wall, which does what its material does"),
    "stopper": Role("guarded", "protects when a threat goes with it"),
    "summon": Role("summon", "brings a creature or object"),
    "maker": Role("making", "summons when a creature or object follows"),
    "conjured": Role("making", "marks a thing as called up"),
    "servant": Role("being", "is a creature that exists to be summoned"),
    "swarm": Role("being", "is a crowd of whatever goes with it"),
    "creature": Role("being", "is a creature"),
    "dead": Role("being", "is the dead, who may be raised"),
    "object": Role("thing", "is an object that can be conjured"),
    "healing": Role("healing", "heals, cures or revives"),
    "soothing": Role("kindly", "leans towards healing"),
    "life": Role("kindly", "is what healing gives and a drain takes"),
    "mender": Role("kindly", "heals a body, but only repairs a thing"),
    "remover": Role("kindly", "heals when an affliction goes with it"),
    "wound": Role("ailment", "is an injury"),
    "disease": Role("ailment", "is a sickness"),
    "condition": Role("ailment", "is a state that a spell may cause or cure"),
    "body": Role("flesh", "is part of the body"),
    "command": Role("control", "controls whatever goes with it"),
    "control": Role("control", "names a control effect"),
    "weakener": Role("control", "weakens whatever goes with it"),
    "action": Role("motion", "is a plain action, which controls unless a stronger word goes with it"),
    "scenery": Role("motion", "controls unless a stronger word goes with it"),
    "hint": Role("neutral", "leans towards control"),
    "element": Role("hazard", "is an element that harms on contact"),
    "poison": Role("hazard", "is a poison"),
    "hard": Role("stuff", "is a material that stops a blow"),
    "material": Role("stuff", "is something that a spell may be made of"),
    "holy": Role("stuff", "is holy"),
    "dark": Role("stuff", "is dark or unholy"),
    "magic": Role("stuff", "is magic itself"),
    "vessel": Role("carrier", "carries whatever its magic word says"),
    "folk": Role("neutral", "is a person, who owns a spell or suffers it"),
    "place": Role("neutral", "is a place or a time"),
    "plain": Role("neutral", "is an ordinary word that favours no category"),
    "filler": Role("grammar", "says nothing about a spell"),
    "link": Role("grammar", "joins the parts of a name"),
}

KINDS: tuple[ControlKind, ...] = get_args(ControlKind)

# What a word may be besides its role.
TAGS = {
    "threat": "a ward may be against it",
    "affliction": "it can be cured",
    "magical": "it speaks of magic even in ordinary talk",
}

MAGIC_ROLES = frozenset(
    {"element", "poison", "hard", "material", "holy", "dark", "magic", "conjured", "lead"}
)
EFFECT_ROLES = frozenset(
    {"harm", "missile", "calamity", "ward", "summon", "healing", "mender", "command", "control"}
    | {"breaker", "drain", "cover", "wall", "weakener", "scenery"}
)
