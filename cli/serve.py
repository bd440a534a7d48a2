"""The commands that load Django, which they import only when they run."""

import os
from contextlib import nullcontext
from ipaddress import ip_address

import click

from games.survey import usable_cores


@click.command()
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets other machines connect.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000)
@click.option(
    "--workers",
    type=click.IntRange(min=1),
    default=lambda: min(usable_cores(), 4),
    show_default="one for each core, up to 4",
)
@click.option(
    "--background/--no-background",
    default=True,
    help="Solve the coming days here. Turn it off if you run Celery yourself.",
)
def serve(host: str, port: int, workers: int, background: bool) -> None:
    """Migrate and serve, while the open dates are dealt and the background work runs."""
    from cli.serving.background import background_work
    from cli.serving.dealer import dealing
    from cli.serving.metrics_folder import shared_metrics
    from cli.serving.server import claim_address, run_server
    from cli.startup import prepare

    try:
        address = claim_address(host, port)
    except OSError as fault:
        reason = os.strerror(fault.errno) if fault.errno and fault.errno > 0 else fault.strerror
        raise click.ClickException(
            f"cannot listen on {host}, port {port}: {reason}. Choose another --host or --port."
        ) from None
    bound = ip_address(address)
    name = "localhost" if bound.is_unspecified else f"[{host}]" if ":" in host else host
    # Listening on every address, with no public one given, is asking to be reached by any name.
    is_open = bound.is_unspecified and not os.environ.get("PAZIENZA_URL")
    hosts = "*" if is_open else f"localhost, 127.0.0.1, [::1], {name}"
    os.environ.setdefault("ALLOWED_HOSTS", hosts)
    if bound.is_loopback and not os.environ.get("PAZIENZA_PROXIES"):
        os.environ.setdefault("PAZIENZA_URL", f"http://{name}:{port}")

    lacks_deals = prepare()
    with dealing(lacks_deals), background_work() if background else nullcontext(), shared_metrics():
        run_server(address, port, workers, lambda: _announce(f"http://{name}:{port}"))


def _announce(origin: str) -> None:
    from django.conf import settings

    url = origin + settings.BASE_PATH
    click.echo(
        f"Pazienza is serving. Ctrl-C stops it.\n"
        f"  Play      {url}/\n"
        f"  API docs  {url}/api/v1/docs\n"
        f"  Admin     {url}/admin/"
    )


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run any Django command, such as createsuperuser."""
    from cli import startup

    startup.manage(["pazienza manage", *arguments])
