"""What these tests share."""

import pytest

from engine.questions import Refused


def refusal(call, *given):
    with pytest.raises(Refused) as refused:
        call(*given)
    return refused.value


def kinds(match):
    return [question.kind for question in match.questions]
