"""Signing in and the admin, in a browser, under the content security policy."""

from playwright.sync_api import expect

PASSWORD = "staple horse battery"


def test_an_administrator_invites_a_colleague_who_sets_a_password(server, page):
    server.sign_in(page)
    page.goto(f"{server.url}/admin/accounts/user/add/")
    page.get_by_label("Username").fill("colleague")
    page.get_by_label("Disabled").check()
    page.get_by_role("button", name="Save", exact=True).click()
    page.goto(f"{server.url}/admin/accounts/user/?q=colleague")
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option("make_sign_in_links")
    page.get_by_role("button", name="Go").click()
    link = page.get_by_label("colleague").input_value()

    page.context.clear_cookies()
    page.goto(link)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"{server.url}/")
    page.goto(f"{server.url}/accounts/password/")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading")).to_have_text("Password saved")

    page.context.clear_cookies()
    page.goto(link)
    page.get_by_role("link", name="Use a password").click()
    page.get_by_label("Username").fill("colleague")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/")
