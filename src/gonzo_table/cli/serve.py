"""gonzo serve"""

import gc
import ipaddress
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path

import click
import segno
import uvicorn

from gonzo_table.cli import database, one_server, shelf
from gonzo_table.cli.addresses import lan_addresses
from gonzo_table.cli.arguments import USUAL_PORT, pace_option, web_address
from gonzo_table.table import installed
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.security.connections import Connection
from gonzo_table.web.security.limits import REQUEST_BYTES
from gonzo_table.web.site import Options

STALLED = "ASGI callable returned without completing response"
# uvicorn reports these mistakes of a client's, with which any stranger could fill the log.
NOISE = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade request", STALLED)


def _networks(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each.strip(), strict=False)) for each in typed]
    except ValueError as error:
        raise click.BadParameter("give an IP address or network, such as 127.0.0.1 or 10.0.0.0/8") from error


def _key(_: click.Context, __: click.Parameter, typed: str | None) -> str:
    if typed is not None and not typed.strip():
        raise click.BadParameter("it is blank, which would let anyone make tables")
    return (typed or "").strip()


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"By default {USUAL_PORT}, or any free one if that is taken."
)
@click.option("--lan", is_flag=True, help="Let phones on this network join. Otherwise only this machine can.")
@database.option
@click.option("--public-url", default="", metavar="URL", callback=web_address, help="The address that players use.")
@click.option(
    "--trusted-proxy",
    "proxies",
    multiple=True,
    metavar="ADDRESS",
    callback=_networks,
    help="Believe the forwarded headers from this address or network. May be repeated.",
)
@click.option("--table-key", envvar="GONZO_TABLE_KEY", callback=_key, help="Only those who know this may make tables.")
@click.option(
    "--packs",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Offer every table the packs in this folder.",
)
@click.option("--no-rate-limit", is_flag=True, help="Turn the rate limits off, for tests and benchmarks.")
@pace_option
def command(
    port: int | None,
    lan: bool,
    db: str,
    public_url: str,
    proxies: list[str],
    table_key: str,
    folder: Path | None,
    no_rate_limit: bool,
    pace: float,
) -> None:
    """Run the server, and print its link and QR code."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(lambda record: not str(record.msg).startswith(NOISE))
    with (
        database.opened(db) as store,
        one_server.claimed(store) as leave_address,
        _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener,
    ):
        port, addresses = listener.getsockname()[1], lan_addresses() if lan and not public_url else []
        here, lan_urls = f"http://127.0.0.1:{port}", [f"http://{address}:{port}" for address in addresses]
        links = [public_url] if public_url else lan_urls
        leave_address(f"{links[0] if links else here}/")
        options = Options(
            public_url=public_url,
            lan_url=next(iter(lan_urls), ""),
            addresses=tuple(map(str, addresses)),
            rate_limit=not no_rate_limit,
            table_key=table_key,
            shelf=shelf.stocked(folder) if folder else {},
        )
        config = uvicorn.Config(
            create_app(LiveTables(store, installed.games(), pace), options),
            http=Connection,
            ws="websockets-sansio",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            # Not compressing frames saves 43% of a move's CPU.
            ws_per_message_deflate=False,
            # Room enough to answer an oversized move with an error, and not just hang up.
            ws_max_size=4 * REQUEST_BYTES,
            timeout_graceful_shutdown=3,
        )
        _welcome(links, here, lan)
        if public_url:
            click.echo(f"That address must lead to {here}/")
        elif not table_key and any(address.is_global for address in addresses):
            click.echo("This machine has a public address. To keep strangers from making tables, add --table-key.")
        click.echo(f"Tables are kept in {store.name}. Ctrl-C stops the server and loses nothing.")
        # Tables hold a great many values and no cycles. Sweeping them seldom saves 6% of a busy server's CPU.
        gc.freeze()
        gc.set_threshold(20_000)
        # A move changes threads a dozen times, and by default each change waits 5 ms for any that is busy.
        sys.setswitchinterval(0.001)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), backlog=2048)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        # Not os.strerror, which on Windows knows none of a socket's errors.
        why = str(error.strerror).partition(" (while")[0]
        raise click.ClickException(f"Cannot listen on port {port}: {why}.") from error


def _welcome(links: list[str], here: str, lan: bool) -> None:
    link = f"{links[0] if links else here}/"
    click.echo(f"Gonzo Table is open at {click.style(link, bold=True)}\n")
    if lan and not links:
        click.echo("This machine is on no network, so no phone can join. Join the Wi-Fi or a hotspot, and start again.")
        return
    segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    if len(links) > 1:
        click.echo(f"\nIf phones cannot reach that, try {' or '.join(links[1:])}")
    click.echo("\nScan it to start a table." if links else "\nOnly this machine can join. Add --lan for the room.")
