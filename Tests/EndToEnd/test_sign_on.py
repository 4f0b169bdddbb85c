"""Single sign-on over HTTP, against a provider that says whatever a test needs."""

import time
import uuid
from contextlib import closing
from urllib.parse import parse_qsl, urlsplit

import pytest
from harness.accounts import PAGE, PASSWORD
from harness.certificates import make_certificate
from harness.command import liftboard
from harness.provider import CLIENT_ID, Key, Provider, jwt
from harness.server import ADMIN_KEY, Server

NOT_ALLOWED = "not among those who may use this server"


class Visit:
    """One browser's cookies, and its trips to the provider."""

    def __init__(self, server, provider):
        self.server, self.provider = server, provider
        self.cookies = {}

    def request(self, method, path, body=None, **headers):
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        reply = self.server.request(method, path, body, headers=headers)
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=", 1)
            self.cookies[name] = value
        self.cookies = {name: value for name, value in self.cookies.items() if value}
        return reply

    def fetch(self, method, path, body=None, **headers):
        """A request by the page's own script."""
        return self.request(method, path, body, **headers, **PAGE)

    def begin(self, **fields):
        reply = self.fetch("POST", "/api/sign-on", fields, Origin=self.server.url)
        assert reply.status == 200, reply.body
        return reply.json["url"]

    def come_back(self, url):
        """Returns the session, which has the `account` or the `problem`."""
        reply = self.request("GET", url.removeprefix(self.server.url))
        assert reply.status == 303, reply.body
        self.location = reply.headers["Location"]
        return self.fetch("GET", "/api/session").json

    def sign_on(self, claims, invitation=None, **how):
        url = self.begin(**({"invitation": invitation} if invitation else {}))
        return self.come_back(self.provider.authorize(url, claims, **how))

    def enters(self, claims, **how):
        session = self.sign_on(claims, **how)
        assert session["account"], session
        return session["account"]

    def is_refused(self, claims, **how):
        return problem(self.sign_on(claims, **how))


def problem(session):
    assert session["account"] is None
    return session["problem"]


def someone(domain="example.org", **claims):
    name = f"p{uuid.uuid4().hex[:8]}"
    return {"sub": name, "email": f"{name}@{domain}", "email_verified": True} | claims


def invite(server, **fields):
    """Returns the account's id, and its invitation's token."""
    body = {"handle": f"h{uuid.uuid4().hex[:8]}", "name": "Invited"} | fields
    made = server.request("POST", "/api/accounts", body, ADMIN_KEY).json
    return made["id"], made["invitation"].split("#invitation=")[1]


def change(server, account, **fields):
    assert (
        server.request("PATCH", f"/api/accounts/{account['id']}", fields, ADMIN_KEY).status == 200
    )


def doctor(server, *flags):
    return liftboard(
        "doctor",
        "--port",
        server.port,
        "--data",
        server.data,
        *flags,
        LIFTBOARD_ADMIN_KEY=ADMIN_KEY,
    )


@pytest.fixture(scope="module")
def provider():
    with Provider() as running:
        yield running


@pytest.fixture(scope="module")
def company(provider, tmp_path_factory):
    """A server that lets in one domain and two groups."""
    rules = ["--oidc-allowed-domain", "example.org", "--oidc-allowed-group", "staff"]
    rules += ["--oidc-admin-group", "admins"]
    with Server(tmp_path_factory.mktemp("company"), *provider.flags(), *rules) as running:
        yield running


@pytest.fixture(scope="module")
def club(provider, tmp_path_factory):
    """A server whose operator has named nobody."""
    with Server(tmp_path_factory.mktemp("club"), *provider.flags()) as running:
        yield running


@pytest.fixture
def visit(company, provider):
    return lambda server=company: Visit(server, provider)


# Tokens that are accepted


@pytest.mark.parametrize(
    "make_key",
    [Key.rsa, Key.ec, lambda: Key.ec_with_short("x"), lambda: Key.ec_with_short("y")],
    ids=["RS256", "ES256", "short x", "short y"],
)
def test_a_signed_token_makes_an_account_and_finds_it_again(visit, provider, make_key):
    provider.keys = [make_key()]
    ana = someone(name="Ana Ruiz")
    account = visit().enters(ana)
    assert (account["name"], account["email"]) == ("Ana Ruiz", ana["email"])
    assert (account["handle"], account["admin"]) == (ana["sub"], False)
    assert visit().enters(ana | {"email": "new@example.org"})["id"] == account["id"]


def test_a_rotated_key_is_fetched_and_the_withdrawn_one_stops_counting(visit, provider):
    old = provider.keys[0]
    visit().enters(someone())
    provider.keys = [Key.ec()]
    visit().enters(someone())
    assert "not signed" in visit().is_refused(someone(), sign=old.token)


def test_claims_come_from_userinfo_too(visit):
    ana = someone(name="Ana", groups=["admins"])
    account = visit().enters({"sub": ana["sub"]}, userinfo=ana)
    assert (account["name"], account["email"], account["admin"]) == ("Ana", ana["email"], True)
    assert "someone else" in visit().is_refused(someone(), userinfo=ana)


def test_a_fault_of_userinfo_takes_no_role_away(visit, provider, monkeypatch):
    ana = someone(groups=["admins"])
    in_token = {name: ana[name] for name in ("sub", "email", "email_verified")}
    signed_in = visit()
    signed_in.enters(in_token, userinfo=ana)
    monkeypatch.setattr(provider, "userinfo_status", 502)
    assert "userinfo answered 502" in visit().is_refused(in_token, userinfo=ana)
    assert signed_in.fetch("GET", "/api/session").json["account"]["admin"]


def test_the_browser_returns_to_where_it_was(visit, provider, company):
    ana = visit()
    ana.come_back(provider.authorize(ana.begin(next="b/launch?card=c1"), someone()))
    assert ana.location == f"{company.url}/b/launch?card=c1"


def test_signing_out_ends_the_session_and_leads_to_the_provider(visit, provider, company):
    ana = visit()
    ana.enters(someone())
    cookies = dict(ana.cookies)
    next_page = ana.fetch("DELETE", "/api/session").json["next"]
    assert next_page.startswith(f"{provider.url}/sign-out?")
    query = dict(parse_qsl(urlsplit(next_page).query))
    assert query["id_token_hint"] == provider.redeemed[-1].id_token
    assert query["post_logout_redirect_uri"] == f"{company.url}/"
    ana.cookies = cookies
    assert ana.fetch("GET", "/api/session").json["account"] is None


# Tokens that are refused


def test_a_forged_token_is_refused(visit, provider):
    key = Key.rsa()
    provider.keys = [key, Key.ec()]
    forgeries = [
        ("not signed", lambda claims: Key.rsa().token(claims, id=key.id)),
        ("not signed", lambda claims: Key.ec().token(claims, id=provider.keys[1].id)),
        ("not signed", lambda claims: jwt({"alg": "RS256"}, claims, lambda _: b"")),
        ("not signed", lambda claims: jwt({"alg": "ES256"}, claims, lambda _: bytes(64))),
        ("RS256 or ES256", lambda claims: jwt({"alg": "none"}, claims, lambda _: b"")),
        ("RS256 or ES256", key.token_by_hmac),
        ("cannot be read", lambda _: "no.token"),
    ]
    for cause, sign in forgeries:
        assert cause in visit().is_refused(someone(), sign=sign)


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"exp": 1_000_000_000}, "expired"),
        ({"exp": None}, "expired"),
        ({"nbf": 9_000_000_000}, "clocks"),
        ({"aud": "another"}, "another client"),
        ({"aud": [CLIENT_ID, "another"], "azp": "another"}, "another client"),
        ({"iss": "https://elsewhere.example"}, "another issuer"),
        ({"nonce": "another"}, "another attempt"),
        ({"nonce": None}, "another attempt"),
        ({"sub": ""}, "names nobody"),
    ],
    ids=str,
)
def test_a_token_with_a_wrong_claim_is_refused(visit, claims, cause):
    assert cause in visit().is_refused(someone(**claims))


def test_clocks_may_differ_a_little(visit):
    visit().enters(someone(nbf=time.time() + 30))


def test_a_replayed_token_is_refused(visit, provider):
    ana = someone()
    visit().enters(ana)
    used = provider.redeemed[-1].id_token
    assert "another attempt" in visit().is_refused(ana, sign=lambda _: used)


def test_an_attempt_works_once_even_if_the_provider_would_repeat_it(visit, provider):
    first, second = visit(), visit()
    url = first.begin()
    second.cookies = dict(first.cookies)
    assert first.come_back(provider.authorize(url, someone()))["account"]
    assert "Try again" in problem(second.come_back(provider.authorize(url, someone())))


def test_the_state_must_be_this_browsers(visit, provider):
    back = provider.authorize(visit().begin(), someone())
    assert "another browser" in problem(visit().come_back(back))
    ben = visit()
    ben.begin()
    assert "another browser" in problem(ben.come_back(back))


def test_a_code_from_another_attempt_fails_pkce(visit, provider):
    code = provider.authorize(visit().begin(), someone()).split("&state=")[0]
    ben = visit()
    state = dict(parse_qsl(urlsplit(ben.begin()).query))["state"]
    assert "invalid_grant" in problem(ben.come_back(f"{code}&state={state}"))


def test_a_refusal_at_the_provider_is_passed_on(visit):
    ana = visit()
    state = dict(parse_qsl(urlsplit(ana.begin()).query))["state"]
    session = ana.come_back(f"/api/sign-on?error=access_denied&state={state}")
    assert "access_denied" in problem(session)


# Who may enter


def test_a_domain_admits_only_its_own_verified_addresses(visit):
    visit().enters(someone("Example.ORG"))
    for domain in "example.com", "notexample.org", "example.org.example.com":
        assert NOT_ALLOWED in visit().is_refused(someone(domain))
    for claims in {"email_verified": False}, {"email_verified": None}, {"email": None}:
        assert "no verified address" in visit().is_refused(someone(**claims))


def test_userinfo_does_not_vouch_for_another_address(visit):
    ana = someone()
    del ana["email_verified"]
    other = {"email": "own@example.com", "email_verified": True}
    assert NOT_ALLOWED in visit().is_refused(ana, userinfo=other)


def test_a_group_admits_people_with_no_address_for_as_long_as_they_are_in_it(visit):
    ana = {"sub": uuid.uuid4().hex}
    assert visit().enters(ana | {"groups": ["staff"]})["email"] is None
    assert NOT_ALLOWED in visit().is_refused(ana | {"groups": ["alumni"]})


def test_the_admin_group_makes_admins_for_as_long_as_they_are_in_it(visit):
    ana, page = someone(), visit()
    assert page.enters(ana | {"groups": ["admins"]})["admin"]
    assert page.fetch("GET", "/api/boards").status == 200
    assert not visit().enters(ana)["admin"]
    assert page.fetch("GET", "/api/boards").status == 403


def test_what_an_admin_set_survives_a_login(visit, company):
    ana = someone(name="Ana")
    change(company, visit().enters(ana), admin=True, name="Ana R.")
    account = visit().enters(ana | {"groups": ["staff"]})
    assert (account["admin"], account["name"]) == (True, "Ana R.")
    change(company, account, disabled=True)
    assert "disabled" in visit().is_refused(ana)


def test_by_default_only_an_invitation_admits_and_its_link_works_once(visit, club):
    ana = {"sub": uuid.uuid4().hex}
    assert NOT_ALLOWED in visit(club).is_refused(someone())
    id, invitation = invite(club)
    assert visit(club).enters(ana, invitation=invitation)["id"] == id
    assert visit(club).enters(ana)["id"] == id
    assert "has been used" in visit(club).is_refused(someone(), invitation=invitation)


def test_an_invited_address_admits_only_once_it_is_verified(visit, club):
    ana = someone()
    id, _ = invite(club, email=ana["email"].upper())
    assert NOT_ALLOWED in visit(club).is_refused(ana | {"email_verified": False})
    assert visit(club).enters(ana)["id"] == id


@pytest.mark.parametrize("is_verified", [False, True])
def test_an_address_never_opens_an_account_that_is_in_use(visit, club, company, is_verified):
    ana = someone()
    twin = someone(email=ana["email"], email_verified=is_verified, groups=["staff"])
    assert visit().enters(ana)["id"] != visit().enters(twin)["id"]

    _, invitation = invite(club, email=ana["email"])
    chosen = {"invitation": invitation, "password": PASSWORD}
    assert visit(club).fetch("POST", "/api/session", chosen).status == 200
    assert NOT_ALLOWED in visit(club).is_refused(twin)


# Setting it up


@pytest.mark.parametrize(("theirs", "ours"), [("/", ""), ("", "/")])
def test_the_issuer_may_differ_by_a_last_slash(tmp_path, theirs, ours):
    with Provider(slash=theirs) as provider:
        flags = provider.flags(issuer=provider.url + ours)
        with Server(tmp_path, *flags, "--oidc-allowed-domain", "*") as server:
            Visit(server, provider).enters(someone())


def test_a_provider_that_is_down_at_the_start_is_used_once_it_is_up(tmp_path):
    with (
        closing(Provider()) as provider,
        Server(tmp_path, *provider.flags(), "--oidc-allowed-domain", "*") as server,
    ):
        assert server.new_board(todo=["a"]).children("todo") == ["a"]
        reply = Visit(server, provider).fetch("POST", "/api/sign-on", {})
        assert reply.status == 503 and "cannot be reached" in reply.json["message"]
        Visit(server, provider.start()).enters(someone())


def test_a_private_ca_is_trusted_only_when_named(tmp_path):
    certificate, key = make_certificate(tmp_path)
    with Provider(tls=(certificate, key)) as provider:
        flags = *provider.flags(), "--oidc-allowed-domain", "*"
        with Server(tmp_path, *flags) as server:
            reply = Visit(server, provider).fetch("POST", "/api/sign-on", {})
            assert reply.status == 503 and "certificate" in reply.json["message"]
            found = doctor(server, *flags)
            assert found.returncode == 1 and "--ca-file" in found.stdout
        with Server(tmp_path, *flags, "--ca-file", certificate) as server:
            Visit(server, provider).enters(someone())


def test_under_a_proxy_the_redirect_address_comes_from_base_url(visit, provider, tmp_path):
    outside = {"Origin": "https://boards.example.org", "Host": "boards.example.org"}
    reply = visit().fetch("POST", "/api/sign-on", {}, **outside)
    assert reply.status == 409 and "--base-url" in reply.json["message"]

    base = "https://boards.example.org/kanban"
    with Server(tmp_path, *provider.flags(), "--base-url", base) as server:
        reply = visit(server).fetch("POST", "/api/sign-on", {}, **outside)
    assert (
        dict(parse_qsl(urlsplit(reply.json["url"]).query))["redirect_uri"] == f"{base}/api/sign-on"
    )
    assert {"Secure", "HttpOnly"} <= set(reply.headers["Set-Cookie"].split("; "))


def test_the_doctor_passes_good_settings_and_names_the_redirect_address(club, provider):
    found = doctor(club, *provider.flags())
    assert found.returncode == 0, found.stdout
    assert f"{club.url}/api/sign-on" in found.stdout and "Only invited people" in found.stdout


def test_the_doctor_names_a_wrong_secret(club, provider):
    found = doctor(club, *provider.flags(secret="mistaken"))
    assert found.returncode == 1 and "--oidc-client-secret" in found.stdout
    assert "mistaken" not in found.stdout


def test_the_doctor_names_a_wrong_issuer(club, provider):
    found = doctor(club, *provider.flags(issuer=provider.url.replace("127.0.0.1", "localhost")))
    assert found.returncode == 1 and f"calls itself {provider.issuer}" in found.stdout
