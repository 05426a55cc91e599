"""The lab's opening question, answered by the build, so that it need not wait for numpy."""

import pickle
from pathlib import Path
from typing import Final

from quickdelve.app.lab import questions
from quickdelve.app.lab.answers import Answer

FILE: Final = Path(__file__).with_suffix(".pickle")


def worked_out() -> bytes:
    """Plain figures alone, since the browser's libraries may not be the builder's."""
    found = questions.findings(questions.example(questions.OPENING), lambda *_: None)
    return pickle.dumps(
        [(one.odds, one.noticed, one.seed, one.seconds) for one in found.answers], 5
    )


def recalled() -> questions.Findings:
    versions = questions.example(questions.OPENING).versions
    pairs = zip(versions, pickle.loads(FILE.read_bytes()), strict=True)
    return questions.Findings(tuple(Answer(version, *rest) for version, rest in pairs), ())
