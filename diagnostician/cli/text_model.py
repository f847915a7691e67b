"""`diagnostician text-model`."""

import shutil
from pathlib import Path

import click

from diagnostician.api import load
from diagnostician.cli import options
from diagnostician.formats import bundled
from diagnostician.language.model_files import NETWORKS, TOKENIZER, model_files
from diagnostician.text_model import TextModel


@click.command("text-model")
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@options.text_model_options
def command(folder: Path | None) -> None:
    """Fetch the model that reads text, and embed the bundled domains.

    With FOLDER, copy the model there instead, for a machine with no network.
    """
    setting = TextModel.from_environment()
    if not setting.is_used:
        options.say("No text model is set, so text is read by phrases alone.")
        return
    files = model_files(setting.name)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(files.network, folder / NETWORKS[-1])
        shutil.copyfile(files.tokenizer, folder / TOKENIZER)
        options.say(f"Set DIAGNOSTICIAN_TEXT_MODEL to the path of {folder} to use this copy of {setting.name}.")
        return
    for model in map(load, bundled()):
        model.prepare_reading()
    options.say(f"The text model {setting.name} is ready.")
