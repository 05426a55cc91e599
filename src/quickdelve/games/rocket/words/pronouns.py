"""Pronouns, so that a name is not said ten times in a paragraph."""

import re
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from quickdelve.story.narration import Persona, raised

# "They" would need its verb changed, and "it" is taken by the spell or the trap.
_FORMS: Final = {"she": ("She", "her", "her"), "he": ("He", "him", "his")}
_ANY_PRONOUN: Final = re.compile(r"\b(he|him|his|she|her|hers)\b", re.IGNORECASE)
_SENTENCE_BREAK: Final = re.compile(r"(?<!Mr\.)(?<!Mrs\.)(?<=[.!?]) (?=[A-Z])")


class Mention(NamedTuple):
    """Someone on the stage, and each way in which a sentence may name them, longest first.

    `again` will do for one of a crowd who has just been singled out: "the orc".
    """

    who: Persona
    names: Sequence[str]
    again: str = ""

    @property
    def pattern(self) -> str:
        forms = (form for name in self.names for form in (name, raised(name)))
        return rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)"


def has_pronouns(template: str) -> bool:
    """Such words may speak of someone who is not in the cast, so they are left as they are."""
    return bool(_ANY_PRONOUN.search(template))


def with_pronouns(
    text: str, stage: Mapping[str, Mention], just_named: Sequence[str]
) -> tuple[str, list[str]]:
    """The text, and who is named in its last sentence.

    A pronoun stands for someone whom the sentence before named, if it can mean nobody else.
    """
    sentences, in_mind = [], list(just_named)
    for sentence in _SENTENCE_BREAK.split(text):
        named = [id for id, one in stage.items() if re.search(one.pattern, sentence)]
        near = [stage[id] for id in {*named, *in_mind} if id in stage]
        for id in named:
            if id in in_mind:
                sentence = _briefer(sentence, stage[id], near)
        sentences.append(sentence)
        in_mind = named
    # The next line may open a paragraph, so a run of pronouns does not reach into it.
    return " ".join(sentences), [
        id
        for id in in_mind
        if stage[id].who.pronoun not in _FORMS or re.search(stage[id].pattern, sentence)
    ]


def _briefer(sentence: str, one: Mention, near: Sequence[Mention]) -> str:
    pronoun = one.who.pronoun
    if pronoun in _FORMS and sum(other.who.pronoun == pronoun for other in near) == 1:
        return _pronounced(sentence, one)
    if one.again and sum(other.again == one.again for other in near) == 1:
        return re.sub(
            one.pattern, lambda name: one.again if name.start() else raised(one.again), sentence
        )
    return sentence


def _pronounced(sentence: str, mention: Mention) -> str:
    """Only where the grammar is plain: opening the sentence, owning, or after a preposition."""
    they, them, their = _FORMS[mention.who.pronoun]
    name = mention.pattern
    if len(re.findall(name, sentence)) > 1 or "“" in sentence:
        return sentence
    for place, word in (
        (rf"^{name}'s(?= \w)", raised(their)),
        (rf"^{name}(?= (?!and\b)[a-z])", they),
        (rf"{name}'s(?= \w)", their),
        (rf"(?:(?<= at )|(?<= on )|(?<= to )|(?<= for )|(?<= of )){name}(?=[.,])", them),
    ):
        if re.search(place, sentence):
            return re.sub(place, word, sentence)
    return sentence
