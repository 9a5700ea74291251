import pytest

from adjudicator import adjudicate
from adjudicator.homebrew import check_list
from adjudicator.precedent import record
from adjudicator.render.markdown import ruling_markdown
from adjudicator.web import checking

ROLLED = "Whiskey Bolt, push until I fail with d12 Gunpowder"
LIST = "Dust Ward: stops bullets\nDoom Bolt: d20 damage\n"


def test_a_cast_is_the_librarys_ruling(client):
    ruling, body = adjudicate(ROLLED, seed=7), {"text": ROLLED, "seed": 7}
    assert client.post("/api/cast", json=body).json() == ruling.model_dump(mode="json")
    assert client.post("/api/cast?format=markdown", json=body).text == ruling_markdown(ruling)


@pytest.mark.parametrize("text", ["", "fire " * 1000])
def test_empty_or_over_long_text_is_unclear(client, text):
    assert client.post("/api/cast", json={"text": text}).json()["verdict"] == "unclear"


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b'{"text": 3}', b'{"text": "a", "\\ud800": 1}', b"\xff", b"[" * 9000]
)
def test_a_malformed_request_gets_a_sentence(client, body):
    response = client.post("/api/cast", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


@pytest.mark.parametrize("path", ["/api/table", "/parts/reply"])
def test_half_an_emoji_is_answered(client, path):
    body, headers = b'{"text": "Fire Bolt \\ud83d"}', {"Content-Type": "application/json"}
    assert "Fire Bolt" in client.post(path, content=body, headers=headers).text


def test_a_precedent_is_kept_followed_and_withdrawn(client):
    def verdict():
        return client.post("/api/cast", json={"text": "Doom Bolt"}).json()["verdict"]

    assert (
        "Doom Bolt is banned"
        in client.post("/api/precedents", json={"text": "ban Doom Bolt"}).json()["message"]
    )
    assert [entry["name"] for entry in client.get("/api/precedents").json()] == ["Doom Bolt"]
    assert verdict() == "illegal"
    assert client.post("/api/check", content="Doom Bolt").json()["summary"]["errors"] == 1
    client.delete("/api/precedents", params={"name": "Doom Bolt"})
    assert verdict() == "legal"
    assert client.delete("/api/precedents", params={"name": "Doom Bolt"}).status_code == 400


def test_a_ruling_made_elsewhere_holds_at_once(client, tmp_path):
    before = client.get("/api/changes").json()
    assert client.post("/api/cast", json={"text": "Fire Bolt, d8"}).json()["verdict"] == "legal"
    record(tmp_path / "house-rules.toml", "cap pushes at 1")
    assert client.post("/api/cast", json={"text": "Fire Bolt, d8"}).json()["verdict"] == "illegal"
    assert client.get("/api/changes").json()["house"] != before["house"]


def test_a_check_is_the_librarys_report(client):
    report = client.post("/api/check?name=mine.txt", content=LIST).json()
    assert report == check_list(LIST, "mine.txt").model_dump(mode="json")


def test_the_names_column_can_be_chosen(client):
    report = client.post(
        "/api/check?name=a.csv&name_column=Alias", content="Name,Alias\nMae,Fire Bolt\n"
    ).json()
    assert [spell["name"] for spell in report["spells"]] == ["Fire Bolt"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"name,die\n" + b"Bolt,d6\n" * (checking.MOST_SPELLS + 1), "50,000"),
    ],
    ids=["empty", "pdf", "too long"],
)
def test_a_list_that_cannot_be_checked_gets_the_cause(client, content, cause):
    response = client.post("/api/check", content=content)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_checks_do_not_pile_up(client, monkeypatch):
    monkeypatch.setattr(checking, "MOST_AT_ONCE", 0)
    assert client.post("/api/check", content=LIST).status_code == 503


def test_the_table_is_played_and_logged(client):
    assert client.post("/api/table", json={"text": "new wizard Mae"}).json()["changed"]
    assert [wizard["name"] for wizard in client.get("/api/table").json()["wizards"]] == ["Mae"]
    assert [entry["sentence"] for entry in client.get("/api/table/log").json()] == ["new wizard Mae"]
    assert client.get("/api/changes").json()["table"] == 1


def test_the_table_box_takes_rulings(client):
    def say(text):
        return client.post("/api/table", json={"text": text}).json()["lines"]

    say("rule Sand Veil is a ward against sight")
    assert say("rulings") == ["Sand Veil is a ward against sight."]
    say("withdraw Sand Veil")
    assert say("rulings") == ["No rulings yet."]


def test_every_operation_is_described_on_a_page_that_needs_no_other_host(client):
    paths, page = client.get("/openapi.json").json()["paths"], client.get("/api/docs").text
    assert {"/api/cast", "/api/check", "/api/precedents", "/api/table"} <= paths.keys()
    for path, operations in paths.items():
        for method, operation in operations.items():
            assert operation["description"] and f"{method.upper()} {path}" in page
    assert "//" not in page
