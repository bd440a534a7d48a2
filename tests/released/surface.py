"""What a program can name and call: in `games`, on the command line and through Celery.

Each entry has the arguments that can be given by position, those that can be given by name, and
those that must be given. Run this to record a release's.
"""

import dataclasses
import inspect
import json
import pkgutil
from enum import Enum
from importlib import import_module
from inspect import Parameter

import click
from django.core.management import BaseCommand, get_commands, load_command_class

import games
from cli.startup import load_django
from config.cli import main


def surface(*, imported_names):
    """A name that a module only imports is not promised, but it does keep a promise."""
    from config.celery import app

    app.loader.import_default_modules()
    tasks = {name: task for name, task in app.tasks.items() if not name.startswith("celery.")}
    return {
        **dict(_python_names(imported_names)),
        **{f"pazienza {name}": click_call(command) for name, command in main.commands.items()},
        "pazienza": click_call(main),
        **{f"manage {name}": _manage_call(name, owner) for name, owner in get_commands().items()},
        **{f"task {name}": python_call(task.run) for name, task in tasks.items()},
    }


def breaks(old, new):
    """Each way in which a call that `old` took is refused or misread by `new`."""
    for name, was in old.items():
        if (now := new.get(name)) is None:
            yield f"{name} is gone"
            continue
        positional = was.get("positional", [])
        if now.get("positional", [])[: len(positional)] != positional:
            yield f"{name} no longer begins with {', '.join(positional)}"
        for argument in sorted({*was.get("named", [])} - {*now.get("named", [])}):
            yield f"{name} no longer takes {argument}"
        for argument in sorted({*now.get("required", [])} - {*was.get("required", [])}):
            yield f"{name} now requires {argument}"
        if was.get("kind") != now.get("kind"):
            yield f"{name} was {was.get('kind', 'a value')}, and is {now.get('kind', 'a value')}"


def python_call(function, skipped=0):
    given = list(inspect.signature(function).parameters.values())[skipped:]
    starred = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return _call(
        positional=[one.name for one in given if one.kind < Parameter.KEYWORD_ONLY],
        named=[one.name for one in given if one.kind is not Parameter.POSITIONAL_ONLY],
        required=[
            one.name for one in given if one.default is one.empty and one.kind not in starred
        ],
    )


def click_call(command):
    options = [one for one in command.params if isinstance(one, click.Option)]
    return _call(
        positional=[one.name for one in command.params if one not in options],
        named=[
            flag if one.is_flag else f"{flag} VALUE"
            for one in options
            for flag in one.opts + one.secondary_opts
        ],
        required=[one.opts[0] for one in command.params if one.required],
    )


def _manage_call(name, owner):
    common = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    parser = load_command_class(owner, name).create_parser("", name)
    actions = [action for action in parser._actions if action.dest not in common]
    return _call(
        positional=[action.dest for action in actions if not action.option_strings],
        named=[
            flag if action.nargs == 0 else f"{flag} VALUE"
            for action in actions
            for flag in action.option_strings
        ],
        required=[action.dest for action in actions if action.required],
    )


def _call(**arguments):
    return {"kind": "callable"} | {key: names for key, names in arguments.items() if names}


def _python_names(imported_names):
    """The insides of the solvers and the novices are compiled, and are not public."""
    families = import_module("games.families")
    for package in (games, families):
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            module = import_module(found.name)
            for name in getattr(module, "__all__", None) or _public(vars(module)):
                value = getattr(module, name)
                home = value.__module__ if _is_definition(value) else found.name
                is_ours = home == found.name or hasattr(module, "__all__")
                if not inspect.ismodule(value) and (is_ours or imported_names):
                    yield from _described(f"{found.name}.{name}", value)


def _is_definition(value):
    return inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))


def _described(name, value):
    if not _is_definition(value):
        yield name, {}
    elif not inspect.isclass(value):
        yield name, python_call(value)
    elif value.__module__.startswith("games."):
        yield name, python_call(value) if _has_own_constructor(value) else _call()
        yield from ((f"{name}.{member}", call) for member, call in _members(value))


def _has_own_constructor(cls):
    is_record = dataclasses.is_dataclass(cls) or hasattr(cls, "_fields")
    return is_record or (inspect.isfunction(cls.__init__) and not issubclass(cls, Enum))


def _members(cls):
    for base in reversed([base for base in cls.__mro__ if base.__module__.startswith("games.")]):
        names = [*inspect.get_annotations(base), *vars(base), *getattr(base, "__members__", ())]
        for name in _public(names):
            member = vars(base).get(name)
            if isinstance(member, classmethod | staticmethod):
                yield name, python_call(getattr(cls, name))
            else:
                yield name, python_call(member, skipped=1) if inspect.isfunction(member) else {}


def _public(names):
    return [name for name in names if not name.startswith("_") and name != "TYPE_CHECKING"]


if __name__ == "__main__":
    load_django()
    entries = sorted(surface(imported_names=False).items())
    print("{", ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in entries), "}", sep="\n")
