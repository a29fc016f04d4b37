"""The rows that an interview exports. `interview --answers` reads them back."""

from collections.abc import Iterator

from dramaturg.reports.exports import Row
from dramaturg.runs.interview_run import InterviewRun


def turn_rows(run: InterviewRun) -> Iterator[Row]:
    for sitting in run.sittings:
        ratings = {
            (item, rating.repeat): rating for rating in sitting.ratings for item in rating.items
        }
        for answer in sitting.answers:
            rating = ratings.get((answer.item.id, answer.repeat))
            yield {
                "character": sitting.name,
                "id": answer.item.id,
                "dimension": answer.item.dimension,
                "repeat": answer.repeat,
                "question": answer.question,
                "answer": answer.text,
                "score": rating and run.scale.at(rating.share),
                "reason": rating.reason if rating else "",
                "set_aside": answer.fault,
            }


table_rows = turn_rows
