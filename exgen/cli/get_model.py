import click

import exgen


@click.command("get-model")
def command() -> None:
    """Download the model that reads handwriting (21 MB, once).

    It comes from its makers, PaddlePaddle, at huggingface.co. Scans are then read offline.
    """
    click.echo(exgen.Message("paper.got_model", folder=exgen.get_model()))
