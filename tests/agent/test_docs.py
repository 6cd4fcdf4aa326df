import re

from facecast.reference import generated
from tests.support.paths import ROOT


def test_the_tag_reference_and_nodeset_match_the_declarations():
    stale = [str(p) for p, text in generated().items() if (ROOT / p).read_text("utf-8") != text]
    assert stale == [], "run python -m facecast.reference"


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    readme = ROOT / "README.md"
    for page in readme, *ROOT.glob("docs/*.md"):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
        assert page == readme or f"docs/{page.name}" in readme.read_text("utf-8")
