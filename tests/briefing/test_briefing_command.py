"""`lonehand briefing`."""

from lonehand.files.scenarios import locate

from support.commands import refusal


def test_a_briefing_never_replaces_its_scenario(tmp_path):
    source = tmp_path / "mine.toml"
    source.write_text(text := locate("ford").read_text())
    assert "is the scenario itself" in refusal("briefing", source, "--output", source)
    assert source.read_text() == text
