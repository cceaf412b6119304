"""A stand-in for cloudflared. It logs as the real one does, and runs nginx as Cloudflare's edge, on loopback.

Each run takes its behaviour from the next word of a script: work, refuse, hang or stall.
"""

import json
import os
import signal
import stat
import sys
import time
from pathlib import Path

from tests.support import proxies

ROOT = Path(__file__).parents[2]
EDGE = """
map $http_upgrade $upgrading { "" close; default upgrade; }
server { listen 127.0.0.1:PORT ssl default_server; ssl_certificate cert.pem; ssl_certificate_key key.pem; return 530; }
server {
    listen 127.0.0.1:PORT ssl; server_name NAME; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    location / {
        proxy_pass ORIGIN; proxy_http_version 1.1;
        proxy_set_header Host $host; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $upgrading;
        proxy_set_header CF-Connecting-IP $remote_addr;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; proxy_set_header X-Forwarded-Proto https;
    }
}
"""
REFUSAL = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
# The signals that make it fail in each way.
BLIP, DELETED, DIES = signal.SIGUSR1, signal.SIGUSR2, signal.SIGTERM


class Cloudflared:
    def __init__(self, folder, script="work", port=None):
        self.folder, self.port = folder / "cloudflared", port or proxies.free_port()
        self.folder.mkdir()
        self.program = self.folder / "cloudflared"
        run = f"{sys.executable} -m tests.support.cloudflared {self.folder} {self.port} '{script}'"
        self.program.write_text(f'#!/bin/sh\ncd {ROOT} && exec {run} "$@"\n')
        self.program.chmod(stat.S_IRWXU)
        self.env = {**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"}

    @property
    def runs(self):
        return [json.loads(path.read_text()) for path in sorted(self.folder.glob("*.json"))]

    def signal(self, which):
        os.kill(self.runs[-1]["pid"], which)

    @property
    def running(self):
        """An orphan that has ended may be left unreaped in a container."""
        found = (Path(f"/proc/{run['pid']}/cmdline") for run in self.runs)
        return any(path.exists() and path.read_bytes() for path in found)


def log(*lines):
    for line in lines:
        print(f"2027-01-01T20:00:00Z {line}", file=sys.stderr, flush=True)


def main(folder, port, script, *arguments):
    folder, script = Path(folder), script.split()
    nth = len(list(folder.glob("*.json")))
    behaviour, name = script[min(nth, len(script) - 1)], f"tunnel-number-{nth}.trycloudflare.com"
    retrying, registered = "INF Retrying connection in up to 2s connIndex=0", "INF Registered tunnel connection"
    signal.signal(DIES, lambda *_: sys.exit("no more connections active and exiting"))
    signal.signal(BLIP, lambda *_: log(retrying, registered))
    signal.signal(DELETED, lambda *_: log(retrying, 'ERR Register tunnel error="Unauthorized: Tunnel not found"'))
    told = {"pid": os.getpid(), "arguments": arguments, "variables": [each for each in os.environ if "TUNNEL" in each]}
    (folder / "draft").write_text(json.dumps(told))
    (folder / "draft").rename(folder / f"{nth}.json")
    log("INF Terms of use: https://www.cloudflare.com/website-terms/", "INF Requesting new quick Tunnel...")
    if behaviour == "refuse":
        sys.exit(REFUSAL)
    if behaviour == "hang":
        signal.signal(DIES, signal.SIG_IGN)
        time.sleep(600)
    edge = EDGE.replace("PORT", port).replace("NAME", name).replace("ORIGIN", arguments[arguments.index("--url") + 1])
    with proxies.nginx(folder, int(port), edge):
        log(f"INF |  https://{name}   |", retrying if behaviour == "stall" else registered)
        time.sleep(600)


if __name__ == "__main__":
    main(*sys.argv[1:])
