import pytest

from support.interpreters import run_script


@pytest.mark.micropython
def test_the_viper_loops_equal_the_plain_ones():
    lines = run_script("loops.py", {}, micropython=True)
    assert [number for number, (_, same, _) in enumerate(lines) if not same] == []
    for name in ("ink", "leds", "text"):
        assert len({result for kind, _, result in lines if kind == name}) > 100
