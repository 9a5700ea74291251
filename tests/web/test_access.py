"""Other sites, strangers and players get no more than they should."""

import pytest

from adjudicator.web.access import MAX_TEXT_BYTES, MAX_UPLOAD_BYTES

NEW_WIZARD = {"text": "new wizard Mae"}
VIEWS = ("/", "/settle", "/check", "/table", "/api/docs")
READS = (
    *VIEWS, "/openapi.json", "/parts/board", "/parts/rulings", "/table/log.md", "/table/invitation.svg",
    "/api/table", "/api/table/log", "/api/precedents", "/api/changes",
)  # fmt: skip


@pytest.mark.parametrize("host", ["other.example", "127.0.0.1.other.example:8765", "192.168.1.9", "", "[::1"])
def test_only_loopback_names_are_answered(client, host):
    assert client.get("/api/table", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("host", ["localhost:8765", "127.0.0.1:9000", "[::1]:8765"])
def test_this_computer_is_answered_by_any_of_its_names(client, host):
    assert client.get("/api/table", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_a_room_answers_to_no_other_sites_name(seated, room_site):
    headers = {"Host": "other.example:8765", "Authorization": f"Bearer {room_site.room.secrets['gm']}"}
    assert seated(None).get("/api/table", headers=headers).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_another_site_can_neither_read_nor_change(client, headers):
    assert client.post("/api/table", json=NEW_WIZARD, headers=headers).status_code == 403
    assert client.get("/api/table", headers=headers).status_code == 403
    assert client.get("/api/table").json()["wizards"] == []


def test_another_site_may_link_to_a_ruling(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.get("/?q=Dust+Ward", headers=headers).status_code == 200
    assert client.post("/api/table", json=NEW_WIZARD, headers=headers).status_code == 403


@pytest.mark.parametrize("path", [*VIEWS, "/nowhere"])
def test_pages_run_only_their_own_scripts_and_cannot_be_framed(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "script-src 'self';" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


def test_a_stranger_in_the_room_gets_nothing(seated):
    stranger = seated(None)
    assert {stranger.get(path).status_code for path in (*READS, "/join/guess", "/join/", "/join/é")} == {401}
    assert stranger.post("/api/table", json=NEW_WIZARD).status_code == 401
    assert "Ask the GM" in stranger.get("/", headers={"Accept": "text/html"}).text


def test_a_link_leaves_its_secret_in_a_cookie_that_scripts_cannot_read(seated, room_site):
    response = seated(None).get(room_site.room.link("gm"), follow_redirects=False)
    assert response.headers["location"] == "/"
    assert "HttpOnly" in response.headers["set-cookie"]


@pytest.mark.parametrize(("seat", "status"), [("gm", 200), ("player", 403)])
def test_a_bot_has_the_rights_of_its_secret(seated, room_site, seat, status):
    bot = seated(None)
    bot.headers["Authorization"] = f"Bearer {room_site.room.secrets[seat]}"
    assert bot.post("/api/precedents", json={"text": "ban Doom Bolt"}).status_code == status
    assert bot.delete("/api/precedents", params={"name": "Doom Bolt"}).status_code == status


def test_no_route_gives_a_player_the_gms_knowledge(seated, room_site, tmp_path):
    gm, player = seated("gm"), seated("player")
    for text in ("new wizard Mae", "add Ogre: 731HP, Club, 1d8 damage", "rule ban Doom Bolt"):
        assert gm.post("/api/table", json={"text": text}).json()["outcome"] == "done"
    told = [
        player.post(path, json={"text": text}).text
        for path in ("/api/table", "/parts/reply")
        for text in ("Mae shoots Ogre for 2", "show Ogre", "status", "log", "Doom Bolt", "undo")
    ]
    told += [
        player.get(path).text for path in ("/parts/board", "/table/log.md", "/api/table", "/api/table/log")
    ]
    assert not [hp for hp in ("731", "729", "727") if hp in "".join(told)]
    everything = "".join([*told, *(player.get(path, params={"q": "Doom Bolt"}).text for path in READS)])
    for private in (room_site.room.secrets["gm"], str(tmp_path), "727/731", "data-send", "data-withdraw"):
        assert private not in everything
    assert "727/731" in gm.get("/table").text


@pytest.mark.parametrize("text", ["undo", "set Mae's HP to 99", "rule ban Dust Ward", "withdraw Doom Bolt"])
def test_a_player_cannot_say_what_only_the_gm_may(seated, text):
    gm, player = seated("gm"), seated("player")
    gm.post("/api/table", json=NEW_WIZARD)
    before = gm.get("/api/changes").json()
    assert player.post("/api/table", json={"text": text}).json()["outcome"] == "refused"
    assert gm.get("/api/changes").json() == before


def test_a_broken_house_file_is_named_to_players_without_its_folder(seated, room_site, tmp_path):
    gm, player = seated("gm"), seated("player")
    room_site.house_path.write_text("max_pushes = [")
    assert player.get("/").json()["detail"].startswith("house-rules.toml, line 1")
    assert gm.get("/").json()["detail"].startswith(str(tmp_path))


def test_the_table_box_touches_no_file(client, tmp_path):
    (tmp_path / "beasts.txt").write_text("Hidden Horror: 9HP")
    for text in (f"load bestiary {tmp_path}/beasts.txt", f"export the log to {tmp_path}/log.md"):
        assert client.post("/api/table", json={"text": text}).json()["outcome"] == "refused"
    assert not (tmp_path / "log.md").exists()


@pytest.mark.parametrize(("path", "limit"), [("/api/cast", MAX_TEXT_BYTES), ("/api/check", MAX_UPLOAD_BYTES)])
@pytest.mark.parametrize("declared", [True, False])
def test_a_body_over_the_limit_is_refused(client, path, limit, declared):
    body = b" " * (limit + 1)
    response = client.post(path, content=body if declared else iter([body]))
    assert response.status_code == 413
    assert "over the limit" in response.json()["detail"]
