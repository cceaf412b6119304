"""Real proxies on loopback, with a certificate of their own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

# What a distribution's own nginx.conf would supply, for one process that keeps to its folder.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log access.log; include site.conf;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
}
"""
CERTIFY = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=table.test"
    " -addext subjectAltName=DNS:table.test,IP:127.0.0.1 -keyout key.pem -out cert.pem"
)


def certify(folder):
    subprocess.run(["openssl", *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem", folder / "key.pem"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, f"This test needs {name}: run scripts/install-test-programs as root."
    return found


@contextmanager
def serving(command, port, **popen):
    with subprocess.Popen(command, **popen) as process:
        try:
            while not listening(port):
                assert process.poll() is None, f"{command[0]} did not start"
                time.sleep(0.05)
            yield process
        finally:
            process.kill()


def nginx(folder, port, site):
    certify(folder)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(SURROUNDINGS)
    return serving([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port)
