"""What a server says of where it can be found."""

import sys

import click
import segno

ONLOOKERS = (
    "Anyone can reach this server at its address, but only you can start a table. "
    "Cloudflare carries the traffic and can read all of it, secrets and links included."
)


def nearby(links: list[str], here: str, lan: bool) -> None:
    link = f"{links[0] if links else here}/"
    _open_at(link)
    if lan and not links:
        click.echo("This machine is on no network, so no phone can join. Join the Wi-Fi or a hotspot, and start again.")
        return
    _qr_code(link)
    if len(links) > 1:
        click.echo(f"\nIf phones cannot reach that, try {' or '.join(links[1:])}")
    alone = "Only this machine can join. Add --lan for the room, or --share for friends anywhere."
    click.echo(f"\n{'Scan it to start a table.' if links else alone}")


def shared(address: str, key: str, here: str, again: bool) -> None:
    _open_at(f"{address}/")
    _qr_code(own := f"{address}/host#{key}")
    click.echo(f"\nScan it to start a table, or to find your seat again. It is {own}")
    click.echo("Keep that one to yourself, since it opens every seat. Invite friends from the table.")
    click.echo(f"On this machine, {here}/ works too.")
    click.echo(ONLOOKERS)
    if again:
        click.echo("The old address has stopped working. Open your table, and tap “Send a way back”.")


def _open_at(link: str) -> None:
    click.echo(f"Gonzo Table is open at {click.style(link, bold=True)}\n")


def _qr_code(link: str) -> None:
    segno.make_qr(link).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
