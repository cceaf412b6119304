"""gonzo serve"""

import ipaddress
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import click
import uvicorn

from gonzo_table.alerts import addresses as outside
from gonzo_table.cli import collector, database, one_server, shelf, tunnel, welcome
from gonzo_table.cli.addresses import lan_addresses
from gonzo_table.cli.arguments import USUAL_PORT, pace_option, web_address
from gonzo_table.kit import Refusal
from gonzo_table.table import installed
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.security.connections import Connection
from gonzo_table.web.security.limits import REQUEST_BYTES
from gonzo_table.web.site import Options, Sharing, Site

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


def _hosts(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(map(outside.host_and_port, typed))
    except Refusal as error:
        raise click.BadParameter("give a host that has HTTPS, such as ntfy.example.org or ntfy.lan:8443") from error


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"By default {USUAL_PORT}, or any free one if that is taken."
)
@click.option("--lan", is_flag=True, help="Let phones on this network join. Otherwise only this machine can.")
@click.option("--share", is_flag=True, help="Let friends anywhere join, through a Cloudflare quick tunnel.")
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
@click.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="HOST",
    callback=_hosts,
    help="Let alerts go to this host too, such as your own ntfy. May be repeated.",
)
@click.option(
    "--alert-after",
    type=click.IntRange(1, 86_400),
    default=Options.alert_after,
    metavar="SECONDS",
    help=f"How long somebody who is not looking may owe a move before an alert. By default {Options.alert_after}.",
)
@click.option("--no-rate-limit", is_flag=True, help="Turn the rate limits off, for tests and benchmarks.")
@pace_option
def command(
    port: int | None,
    lan: bool,
    share: bool,
    db: str,
    public_url: str,
    proxies: list[str],
    table_key: str,
    folder: Path | None,
    allowed_hosts: tuple[str, ...],
    alert_after: int,
    no_rate_limit: bool,
    pace: float,
) -> None:
    """Run the server, and print its link and QR code."""
    if share and (public_url or proxies):
        raise click.UsageError("--share sets the address and the proxy, so leave out --public-url and --trusted-proxy.")
    cloudflared = tunnel.program() if share else ""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(lambda record: not str(record.msg).startswith(NOISE))
    with (
        database.opened(db) as store,
        one_server.claimed(store) as leave_address,
        _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener,
        ExitStack() as stack,
    ):
        tunnel_end = [stack.enter_context(_listen("127.0.0.1", 0))] if share else []
        sharing = Sharing(tunnel_end[0].getsockname()[1], keys.new_token()) if share else None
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
            sharing=sharing,
            allowed_hosts=allowed_hosts,
            alert_after=alert_after,
        )
        app = create_app(tables := LiveTables(store, installed.games(), pace), options)
        config = uvicorn.Config(
            app,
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
            # A phone then need not connect again for each drawer that it opens.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        if sharing:
            _share(stack, cloudflared, sharing, app.state.site, here, leave_address)
        else:
            welcome.nearby(links, here, lan)
        if public_url:
            click.echo(f"That address must lead to {here}/")
        elif not (table_key or share) and any(address.is_global for address in addresses):
            click.echo("This machine has a public address. To keep strangers from making tables, add --table-key.")
        click.echo(f"Tables are kept in {store.name}. Ctrl-C stops the server and loses nothing.")
        collector.spare_crowds(lambda: sum(len(live.watchers) for live in list(tables.in_memory.values())))
        # A move changes threads a dozen times, and by default each change waits 5 ms for any that is busy.
        sys.setswitchinterval(0.001)
        with collector.sweeping_the_young(), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener, *tunnel_end])


def _share(
    stack: ExitStack, cloudflared: str, sharing: Sharing, site: Site, here: str, leave_address: Callable[[str], object]
) -> None:
    def move(address: str) -> None:
        again = bool(site.moved_at)
        site.move_to(address)
        leave_address(f"{address}/")
        welcome.shared(address, sharing.key, here, again)

    click.echo("Opening a tunnel, which takes a few seconds…", err=True)
    stack.enter_context(tunnel.kept_open(cloudflared, sharing.port, move, click.echo))


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), backlog=2048)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        # Not os.strerror, which on Windows knows none of a socket's errors.
        why = str(error.strerror).partition(" (while")[0]
        raise click.ClickException(f"Cannot listen on port {port}: {why}.") from error
