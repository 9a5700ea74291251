import pytest

from adjudicator.errors import AdjudicatorError
from adjudicator.language.guns import read_guns


@pytest.mark.parametrize(
    ("text", "guns", "corrections"),
    [
        ("", {}, 0),
        ("RIFLE MUSKET", {"Rifle-Musket": 1}, 0),
        ("rifle_musket revolver", {"Rifle-Musket": 1, "Revolver": 1}, 0),
        ("musket vs cane gun", {"Rifle-Musket": 1, "Gun-Cane": 1}, 0),
        ("2 pocket pistols and a fowling piece", {"Pocket Pistol": 2, "Fowling Piece": 1}, 0),
        ("revolver x2, 3x carbine", {"Revolver": 2, "Carbine": 3}, 0),
        ("carbine 2 x revolver", {"Carbine": 1, "Revolver": 2}, 0),
        ("rifle muskit", {"Rifle-Musket": 1}, 1),
        ("revolvr stutsen", {"Revolver": 1, "Stutzen": 1}, 2),
        ("rifled musket", {"Rifle-Musket": 1}, 1),
        ("blunder buss", {"Blunderbuss": 1}, 0),
    ],
)
def test_guns_are_found_in_any_spelling(text, guns, corrections):
    order = read_guns(text)
    assert {gun.name: number for gun, number in order.guns.items()} == guns
    assert len(order.corrections) == corrections


@pytest.mark.parametrize(
    "text", ["bazooka", "shotgun", "cannon", "revolver 3", "0 carbines", "9" * 5000 + " carbines"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(AdjudicatorError):
        read_guns(text)
