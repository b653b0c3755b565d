"""Students in the live class that the window has opened on this computer. `address` is what its QR code says."""
import json
import urllib.request
from pathlib import Path

from window import Json, run


def _post(address: str, call: str, body: Json, seat: str = "") -> Json:
    request = urllib.request.Request(address.split("#")[0] + call, json.dumps(body).encode(), {"X-Seat": seat})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return dict(json.loads(reply.read() or "{}"))


def vote(address: str, option: int) -> None:
    seat = _post(address, "join", {"code": address.split("#")[1]})["seat"]
    _post(address, "answer", {"round": _post(address, "state", {}, seat)["round"], "fields": [str(option)]}, seat)


def photograph(address: str, folder: Path) -> Path:
    run("chromium", "--headless", "--no-sandbox", "--log-level=3", f"--user-data-dir={folder / 'browser'}",
        "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--hide-scrollbars",
        "--disable-background-networking", "--disable-component-update", "--no-first-run",
        "--window-size=500,500", "--virtual-time-budget=3000", f"--screenshot={folder / 'phone.png'}", address)
    return folder / "phone.png"
