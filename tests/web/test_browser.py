"""The four views in Chromium, on a screen 360 px wide."""

import re

from playwright.sync_api import expect

from adjudicator import adjudicate

expect.set_options(timeout=20_000)
MARKUP = "<img src=x onerror=boom()>"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 360


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def chosen_rungs(page):
    return page.locator(".rails [aria-pressed=true]")


def copied(page, label):
    button(page, label).click()
    return page.evaluate("navigator.clipboard.readText()")


def test_the_stat_block_follows_typing_and_taps(visit):
    page = visit()
    page.keyboard.type("🐎 Lightning Horse, push twice, 30 feet away")
    expect(page.locator("#marks mark")).to_have_text(["Lightning Horse", "push twice", "30 feet away"])
    expect(page.locator("#marks mark.unpriced")).to_have_text("30 feet away")
    expect(chosen_rungs(page)).to_have_text(["d8", "1 round", "1 target", "person"])
    expect(page.locator(".odds [aria-current]")).to_have_text("2 pushes39.1%")
    expect(page.locator("#spoken")).to_contain_text("legal")

    button(page, "1 minute").press("Enter")
    expect(chosen_rungs(page)).to_have_text(["d6", "1 minute", "1 target", "person"])
    expect(button(page, "1 minute")).to_be_focused()
    assert "for 1 minute" in page.input_value("#text")
    assert "**Duration:** 1 minute" in copied(page, "Copy Markdown")
    assert fits(page)

    page.go_back()
    expect(page.locator("#text")).to_have_value("🐎 Lightning Horse, push twice, 30 feet away")
    expect(chosen_rungs(page).first).to_have_text("d8")


def test_rolled_dice_stay_while_typing_and_in_the_link(visit):
    page = visit()
    page.get_by_role("link", name="Have them rolled").click()
    dice = page.locator(".facts div", has_text="Rolled").locator("dd")
    rolled = dice.inner_text()
    page.locator("#text").press("Control+End")
    page.locator("#text").press_sequentially(", 30 feet away")
    expect(page.locator("#marks mark.unpriced")).to_have_text("30 feet away")
    expect(dice).to_have_text(rolled)

    link = copied(page, "Copy link")
    assert "seed=" in link and "join" not in link
    expect(visit(link, "player").locator(".facts")).to_contain_text(rolled)


def test_copying_works_where_plain_http_has_no_clipboard_api(visit):
    page = visit("/?q=Dust Ward")
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    button(page, "Copy Markdown").click()
    assert page.evaluate("board.readText()").startswith("### Dust Ward")


def test_one_tap_settles_a_doubtful_category(visit):
    names = ("Sand Veil", "Dust Dance", "Whiskey Kiss", "Iron Wind", "Star Song", "Glass Rose", "Bone Dry")
    page = visit(f"/?q={next(name for name in names if not adjudicate(name).spell.sure)}")
    runner_up = page.locator(".doubt button").last
    category = re.search(r"as a (\w+)", runner_up.inner_text())[1]
    runner_up.click()
    expect(page.locator(".doubt")).to_have_count(0)
    expect(page.locator(".kind")).to_contain_text(category)


def test_a_quarrel_is_settled_and_the_precedent_reaches_other_pages(visit):
    gm, player = visit("/settle"), visit("/settle?q=Dust Ward", "player")
    gm.fill("#text", "Can Dust Ward cover three of us for an hour on 4 pushes?")
    expect(gm.locator(".answer")).to_contain_text("No.")
    expect(gm.locator(".reasons")).to_contain_text("5 pushes, with 4 in hand")
    assert fits(gm)
    gm.locator(".offer").first.click()
    expect(gm.locator(".stamp")).to_have_text("legal")

    button(gm, "Dust Ward is banned.").click()
    button(gm, "Save precedent").click()
    for page in (gm, player):
        expect(page.locator(".stamp")).to_have_text("illegal")
        expect(page.locator("#rulings")).to_contain_text("Dust Ward is banned.")
    expect(player.locator("#rule, [data-withdraw]")).to_have_count(0)

    gm.get_by_role("button", name="Withdraw").click()
    expect(player.locator(".stamp")).to_have_text("legal")


def test_a_pasted_list_is_checked_and_its_cards_are_printed(visit):
    page = visit("/check")
    page.context.add_init_script("print = () => { document.title = 'printed' }")
    page.fill("#pasted", "Dust Ward: stops bullets\nDoom Bolt: d20 damage")
    expect(page.locator(".checked > li", has_text="Doom Bolt").locator(".error")).to_contain_text("d20")
    assert fits(page)
    page.get_by_label("Only spells with findings").check()
    expect(page.locator(".checked h3", has_text="Dust Ward")).to_be_hidden()

    with page.expect_download() as saving:
        button(page, "Save CSV").click()
    assert "Doom Bolt" in saving.value.path().read_text("utf-8")
    with page.context.expect_page() as opening:
        button(page, "Print the cards").click()
    expect(opening.value.locator("article h2")).to_have_text(["Dust Ward", "Doom Bolt"])
    expect(opening.value).to_have_title("printed")

    page.reload()
    expect(page.locator(".checked > li")).to_have_count(2)


def test_a_dropped_file_is_checked(visit):
    page = visit("/check")
    dropped = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'mine.csv')); return d }",
        f"Name;Description\nFire Bolt;burns {MARKUP}\n",
    )
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    expect(page.locator(".checked h3")).to_have_text("Fire Bolt mine.csv:2")
    expect(page.locator("main img")).to_have_count(0)
    button(page, "Remove mine.csv").click()
    expect(page.locator(".checked")).to_have_count(0)


def say(page, sentence):
    page.fill("#sentence", sentence)
    page.press("#sentence", "Enter")
    expect(page.locator("#reply")).to_contain_text(sentence)


def test_every_open_table_follows_the_fight(visit, live):
    gm, player = visit("/table"), visit("/table", "player")
    say(player, "new wizard Mae")
    expect(gm.locator("#wizards h3")).to_contain_text("Mae")
    say(gm, "add Rail Hound: 47HP, Bite, 1d6 damage")
    expect(player.locator("#enemies h3")).to_have_text("Rail Hound")
    say(player, "Mae casts Dust Ward for a minute, rolled 5")
    expect(gm.locator("#spells")).to_contain_text("1 minute left")
    say(player, "Mae shoots Rail Hound for 3")
    expect(gm.locator("#enemies")).to_contain_text("44/47")
    expect(player.locator("#log")).to_contain_text("Rail Hound takes 3")
    assert not re.search("44|47|Undo", player.locator("#board").inner_text())
    assert fits(gm) and fits(player)

    button(gm, "Undo").click()
    expect(gm.locator("#enemies")).to_contain_text("47/47")
    expect(player.locator("#log")).not_to_contain_text("takes 3")

    live.campaign.say("new wizard Hank")
    expect(player.locator("#wizards")).to_contain_text("Hank")


def test_a_refused_sentence_stays_in_the_box_until_it_is_overruled(visit, live):
    for sentence in ("new wizard Mae", "add Crow: 9HP", "fight", "Mae shoots Crow for 1"):
        live.campaign.say(sentence)
    page = visit("/table")
    say(page, "Mae shoots Crow for 2")
    expect(page.locator("#sentence")).to_have_value("Mae shoots Crow for 2")
    button(page, "Overrule").click()
    expect(page.locator("#enemies")).to_contain_text("6/9")
    expect(page.locator("#sentence")).to_be_empty()


def test_a_page_says_when_it_is_cut_off_and_catches_up(visit, live):
    page = visit("/table")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("does not answer")
    live.campaign.say("new wizard Mae")
    page.context.set_offline(False)
    expect(page.locator("#wizards")).to_contain_text("Mae")
    expect(page.locator("#offline")).to_be_empty()
