"""The AWS Lambda entry point."""

from skill.alexa.endpoint import Json, answer


def handler(event: Json, context: object = None) -> Json:
    return answer(event)
