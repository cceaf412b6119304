"""What a browser may keep, and what is compressed."""

import re

import pytest

from gonzo_table.web.rendering import assets


def test_the_files_of_a_page_are_kept_for_ever(server, ann):
    files = re.findall(r'(?:href|src)="([^"]*/static/[^"]*)"', ann.page("GET").text)
    [look] = [each for each in files if each.endswith("look.css")]
    font = look.replace("static/wizards/look.css", "fonts/LuckiestGuy-Regular.ttf")
    assert [each for each in (*files, font) if "immutable" not in server.http.get(each).headers["cache-control"]] == []


def test_another_version_or_a_missing_file_is_not_kept_unchecked(server):
    paths = ("/v/0123456789/static/base.css", "/static/base.css", assets.static("missing.css"))
    answers = [(each.status_code, each.headers["cache-control"]) for each in map(server.http.get, paths)]
    assert answers == [(200, "no-cache"), (200, "no-cache"), (404, "no-cache")]
    assert server.http.get(f"{assets.version(assets.STATIC)}/healthz").status_code == 404


def test_a_version_follows_the_contents(tmp_path):
    for name, words in {"one": "red", "same": "red", "other": "blue"}.items():
        (tmp_path / name / "inner").mkdir(parents=True)
        (tmp_path / name / "inner/look.css").write_text(words)
    assert assets.version(tmp_path / "one") == assets.version(tmp_path / "same") != assets.version(tmp_path / "other")


@pytest.mark.parametrize(
    ("path", "asked_by", "compressed"),
    [("", "same-origin", True), ("", "cross-site", False), ("", "same-site", False), ("/drawers/table", "none", False)],
)
def test_no_key_is_compressed_and_nothing_that_another_site_asks_for(server, ann, path, asked_by, compressed):
    headers = {"Cookie": f"seat-{ann.code}-{ann.id}={ann.token}", "Sec-Fetch-Site": asked_by}
    answer = server.http.get(f"/t/{ann.code}/{ann.id}{path}", headers=headers).raise_for_status()
    assert ("content-encoding" in answer.headers, ann.token in answer.text) == (compressed, bool(path))
