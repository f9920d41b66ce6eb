import click

from question_bank.cli.course import handing_out, making, quizzes, serving

command = click.Group(
    "course",
    help="Run a course online: homework, timed exams, marking and the term.",
    commands=[
        *(making.new, making.copy, serving.serve, serving.demo, handing_out.links_command),
        *(quizzes.assign_command, quizzes.add, quizzes.export),
    ],
)
