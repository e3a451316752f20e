"""A reader looks for a setup, a submitter or a recipe, and chooses by cost."""

import re

from playwright.sync_api import expect

from hermesbench_runner.formats import editions

NAMES = "[data-group=ranked] tbody th > a"


def test_a_phone_filters_by_cost_and_reverses_a_sort_and_a_category_keeps_both(new_page, built):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto("boards/live/")
    page.fill("[name=cost]", "0.05")
    expect(page.locator(NAMES)).to_have_text(["beta"])
    expect(page.get_by_role("status")).to_contain_text("unknown cost is left out")
    page.fill("[name=cost]", "0.2")
    page.select_option("[name=sort]", "cost")
    expect(page.locator(NAMES)).to_have_text(["beta", "alpha"])
    page.get_by_label("Reverse").check()
    expect(page.locator(NAMES)).to_have_text(["alpha", "beta"])
    page.get_by_role("link", name="Mail", exact=True).click()
    expect(page).to_have_url(re.compile(r"mail_assistant/\?cost=0.2&sort=cost&reversed=1$"))
    expect(page.locator(NAMES)).to_have_text(["alpha", "beta"])
    expect(page.locator(".chart a text")).to_have_text(["beta", "alpha"])


def test_search_finds_setups_models_submitters_recipes_and_the_manual_from_any_page(new_page, built):
    page = new_page()

    def found(kind):
        return page.locator("#found section", has=page.get_by_role("heading", name=kind)).get_by_role("link")

    page.goto("docs/method/")
    page.fill("[name=q]", "Kestrel")
    page.keyboard.press("Enter")
    expect(found("Setups")).to_have_text(["beta", "gamma"])
    found("Models").click()
    expect(page.locator(NAMES)).to_have_text(["beta", "gamma"])
    page.go_back()
    for query, kind, title in [("onerror", "Setups", built.hostile), ("find a receipt", "Recipes", "Find a receipt")]:
        page.fill("#content [name=q]", query)
        expect(found(kind).first).to_have_text(title)
        assert page.locator(".hb img").count() == 0
    page.fill("#content [name=q]", "waivers")
    expect(found("The manual").first).to_have_text("Waivers")
    page.fill("#content [name=q]", "ada")
    found("Submitters").click()
    expect(page.locator(".lead")).to_have_text("1 row on the boards, from 3 runs.")


def test_email_finds_every_mail_recipe_and_back_restores_the_filter(new_page, built):
    mail = next(each.recipes for each in editions.current("live").categories if each.id == "mail_assistant")
    page = new_page()
    page.goto("recipes/")
    page.fill("[name=find]", "emails")
    expect(page.locator("#mail_assistant .card:visible")).to_have_count(len(mail))
    shown = page.locator(".card:visible").count()
    page.locator(".card:visible").first.click()
    page.go_back()
    expect(page.locator(".card:visible")).to_have_count(shown)
    assert shown < page.locator(".card").count()
    page.goto("find/?q=email")
    page.locator("#found section", has_text="Recipes (").get_by_role("button", include_hidden=True).dispatch_event(
        "click"
    )
    for recipe in mail:
        expect(page.locator(f"#found a[href$='recipes/{recipe}/']")).to_be_visible()


def test_the_tool_calling_board_marks_dropped_tools_and_its_search_filters_the_grid(new_page, varied):
    page = new_page()
    page.goto("../varied/boards/toolcall/")
    expect(page.locator("tr", has_text="tools dropped").locator("th > a")).to_have_text(["model 40"])
    page.fill("[name=find]", "model 40")
    expect(page.locator(".scenario-grid thead th:visible")).to_have_count(2)
    page.locator(".scenario-grid a.is-fail:visible").first.click()
    expect(page.locator("h1")).to_have_text("model 40")
    expect(page.locator("#failed details[open] .evidence")).to_contain_text("Prompt")


def test_compare_tells_two_rows_of_one_name_apart_and_their_skills_too(new_page, varied):
    page = new_page()
    page.goto("../varied/boards/legacy/")
    better = page.locator("[data-row]").first.get_attribute("data-row")
    page.get_by_role("link", name="Compare").last.click()
    expect(page.locator("#verdict")).to_contain_text(f"B, same name (Twin, example-model, {better[:6]}), is better")
    expect(page.locator("#facts")).to_contain_text("Digest of the skills")
    assert "skills" not in page.locator("#same").inner_text().rstrip(".").split(", ")


def test_a_domain_shows_the_bounds_of_its_level(new_page, varied):
    page = new_page()
    page.goto("../varied/boards/autonomy/")
    expect(page.locator("[data-name=Autonomy]")).to_have_text("at least 1")
    expect(page.locator(".heatmap").first.locator("tbody td")).to_have_text("at least 1")
    assert page.locator(".heatmap .h0").count() == 0
