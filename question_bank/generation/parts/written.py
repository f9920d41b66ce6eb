"""An answer in prose, or the choice among statements that stands in for it."""

from dataclasses import replace

from grader.key import Point, WrittenKey
from question_bank.authoring.parts import WrittenPart
from question_bank.generation.parts.making import Making
from question_bank.generation.parts.statements import choice_of_one
from question_bank.model.item import Part


def written_part(part: WrittenPart, making: Making) -> Part:
    if making.is_asked_as_choice:
        return choice_of_one(part, making)
    context = making.draw.values.shown
    scale = making.marks / sum([marks for _, marks in part.scheme])
    scheme = [Point(text.render(context), round(marks * scale, 4)) for text, marks in part.scheme]
    answer = part.model_answer.render(context)
    key = WrittenKey(part=part.id, marks=making.marks, answer=answer, scheme=tuple(scheme))
    made = making.finished(key, "Answer in a few sentences.", answer, context)
    return replace(made, as_choice=choice_of_one(part, making)) if making.chosen else made
