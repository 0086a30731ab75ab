import json
from itertools import groupby

import click
from click import echo

import exgen


@click.command("list")
@click.option("--topic", help="Only the templates on this topic.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(topic: str | None, as_json: bool) -> None:
    """List the built-in templates and ready worksheets."""
    found = exgen.list_templates(topic)
    if as_json:
        echo(
            json.dumps([{"id": t.id, "title": t.title, "topic": t.topic} for t in found], indent=2)
        )
        return
    width = max(len(template.id) for template in found)
    for name, group in groupby(found, lambda template: template.topic):
        echo(name)
        for template in group:
            echo(f"  {template.id:{width}}  {template.title}")
    if not topic:
        echo(exgen.Message("bank.ready_worksheets"))
        for id, title in exgen.ready_worksheets().items():
            echo(f"  {id:{width}}  {title}")
