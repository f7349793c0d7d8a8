import re

from tests.support.world import ANN, BO, DAY, kinds


def ask(world):
    page = world.visitor().open("/sign-in").submit("main button", address=ANN)
    (mail,) = world.work()
    return page, mail, re.search(r"\b\d{8}\b", mail.text)[0]


def is_signed_in(visitor):
    return "/sign-in" not in visitor.open("/settings").url


def test_a_code_signs_in_the_browser_that_asked_and_no_other(world):
    page, mail, code = ask(world)
    other, _, _ = ask(world)
    for stranger in (other.visitor, world.visitor()):
        assert stranger.force("/code", code=code).status == 422 and not is_signed_in(stranger)
    page.press("Go on", code=f" {code[:4]} {code[4:]}".replace("1", "１"))
    assert is_signed_in(page.visitor)
    assert "has been used" in world.visitor().open(mail.link("confirm")).text
    assert page.press("Go on", code=code).status == 404


def test_a_code_has_five_tries_and_then_only_its_link_works(world):
    page, mail, code = ask(world)
    wrong = f"{(int(code) + 1) % 10**8:08}"
    assert [page.press("Go on", code=wrong).status for _ in range(5)] == [422] * 5
    assert page.press("Go on", code=code).status == 429
    assert is_signed_in(page.visitor.open(mail.link("confirm")).press("Sign in").visitor)


def test_a_code_expires_with_its_link(world):
    page, _, code = ask(world)
    world.skip(DAY)
    assert page.press("Go on", code=code).status == 404


def test_a_code_works_after_the_mail_app_s_browser_has_used_the_link(world):
    page = world.visitor().open("/").press("Invite them", name="Ann", address=ANN, friends=BO)
    (mail,) = world.work()
    lobby = world.visitor().open(mail.link("confirm")).press("Send the invitations")
    assert page.press("Go on", code=re.search(r"\b\d{8}\b", mail.text)[0]).url == lobby.url
    assert kinds(world.work()) == [("invitation", BO)]
