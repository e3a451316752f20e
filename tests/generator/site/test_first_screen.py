"""A stranger arrives, or follows a dead link."""

import html
import re
import subprocess
import threading

import pytest
from playwright.sync_api import expect

from hermesbench_generator.site.repository import addressed, site_repository
from hermesbench_generator.site.serve import folder_server
from hermesbench_runner.errors import UsageError

COMMANDS = "pip install .   # in a checkout\nhermesbench submit run --submitter me --pr --yes\nhermesbench submit run"


def test_the_first_screen_says_what_this_is_and_shows_no_script_as_a_result(new_page, varied):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.goto("../varied/")
    for name, address in [("Hermes Agent", "NousResearch/hermes-agent"), ("The repository", "acme/board")]:
        link = page.get_by_role("link", name=name, exact=True)
        expect(link).to_be_in_viewport()
        expect(link).to_have_attribute("href", f"https://github.com/{address}")
    expect(page.locator("#so-far")).to_contain_text("only scripts have played")
    expect(page.locator("[data-group=controls]")).to_be_hidden()
    expect(page.locator(".key").first).to_contain_text("Score out of 100")
    expect(page.locator(".command").first).to_contain_text("pip install git+https://github.com/acme/board")
    expect(page.locator(".command").first).to_contain_text("--pr --repo acme/board")


def test_the_manual_names_the_repository_or_else_a_checkout(built, varied):
    def manual(site):
        pages = (page.read_text(encoding="utf-8") for page in (site / "docs").rglob("*.html"))
        return html.unescape(re.sub(r"<[^>]*>", "", "".join(pages)))

    assert "pip install git+https://github.com/acme/board" in manual(varied.site)
    assert "pip install ." in manual(built.site) and "github.com/OWNER" not in manual(built.site)


def test_the_address_comes_from_the_flag_then_the_environment_then_the_origin(tmp_path, monkeypatch):
    def commands(given=None):
        return addressed(COMMANDS, site_repository(given, tmp_path)).splitlines()

    assert commands() == COMMANDS.splitlines()
    for arguments in (["init", "-q"], ["remote", "add", "origin", "https://me:secret@git.example.org/a/origin.git"]):
        subprocess.run(["git", *arguments], cwd=tmp_path, check=True)
    assert commands() == [
        "pip install git+https://git.example.org/a/origin",
        "hermesbench submit run --submitter me --pr --repo git.example.org/a/origin --yes",
        "hermesbench submit run",
    ]
    monkeypatch.setenv("GITHUB_REPOSITORY", "b/workflow")
    assert commands()[0] == "pip install git+https://github.com/b/workflow"
    assert "--repo c/flag " in commands("c/flag")[1]
    monkeypatch.setenv("GITHUB_REPOSITORY", '"><script>')
    with pytest.raises(UsageError, match="GITHUB_REPOSITORY must be"):
        commands()


def test_a_dead_link_leads_home_under_any_path(browser, built):
    """GitHub Pages answers a missing address of a project with the project's own page, as this route does."""
    with folder_server(built.root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        home, page = f"http://127.0.0.1:{server.server_port}/site/", browser.new_page()
        page.route(f"{home}runs/gone/", lambda route: route.fulfill(status=404, path=built.site / "404.html"))
        page.goto(f"{home}runs/gone/")
        expect(page.get_by_role("link", name="Go to the leaderboard")).to_have_attribute("href", home)
        page.close()
        server.shutdown()
