import re

from facecast.reference import generated
from tests.support.paths import ROOT

README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))


def anchors(page):
    """The anchor of each heading, as GitHub spells it."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_tag_reference_and_nodeset_match_the_declarations():
    stale = [str(p) for p, text in generated().items() if (ROOT / p).read_text("utf-8") != text]
    assert stale == [], "run python -m facecast.reference"


def test_links_lead_to_a_file_and_a_heading():
    for page in README, *PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page} links to {path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = README.read_text("utf-8")
    assert [page for page in PAGES if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_glossary_has_the_chinese_that_the_agent_shows():
    files = [*ROOT.glob("edge_agent/**/*.py"), *ROOT.glob("edge_agent/web/static/*.js")]
    source = "".join(file.read_text("utf-8") for file in files)
    terms = re.findall(r"[\u4e00-\u9fff]+", (ROOT / "docs/glossary.md").read_text("utf-8"))
    assert terms
    assert [term for term in terms if term not in source] == []


def test_pages_named_in_code_and_configs_exist():
    folders = "facecast", "training", "export", "edge_agent", "opcua", "benchmarks", "systemd"
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    for file in *files, ROOT / "config.yaml", *ROOT.glob("examples/*.yaml"):
        for page in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8")):
            assert (ROOT / page).exists(), f"{file} names {page}"
