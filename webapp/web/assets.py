"""Static files, served from memory under an address that changes with their contents, so they cache for good."""

import gzip
import re
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path

import brotli
from flask import Flask, Response, abort, request
from rjsmin import jsmin

from webapp.web.links import url

LAYERS = "@layer base, controls, components, modes;"  # A later layer wins.

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}
_PACKERS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}
_IMPORT = re.compile(rb'\bimport[^";(]*"\./([^"]+)"')


def install(app: Flask, folder: Path, drawn: Mapping[str, str]) -> None:
    """Serve the `drawn` files, the pictures, the modules, and the components' styles as one file."""
    files = {name: text.encode() for name, text in drawn.items()}
    for pattern in ("previews/*.png", "vendor/*.js"):
        files |= {path.name: path.read_bytes() for path in sorted(folder.glob(pattern))}
    files |= {path.name: jsmin(path.read_bytes()) for path in sorted(folder.glob("js/*.js"))}
    styles = "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("css/*.css")))
    files["app.css"] = (LAYERS + styles).encode()
    # Safari before 15.4 drops whatever is in a layer, so it gets the same rules in the layers' order.
    blocks = re.findall(r"^@layer (\w+) (\{.*?^\})", styles, re.MULTILINE | re.DOTALL)
    blocks.sort(key=lambda block: LAYERS.index(block[0]))
    files["unlayered.css"] = "".join(f"@media all {rules}" for _, rules in blocks).encode()
    # One digest for all, because modules import each other by name.
    current = sha256(b"".join(files.values())).hexdigest()[:8]

    @cache
    def imported(*names: str) -> list[str]:
        """Modules and all that they import, for a page to fetch at once."""
        direct = [match.decode() for name in names for match in _IMPORT.findall(files[name])]
        return list(dict.fromkeys([*names, *(imported(*direct) if direct else ())]))

    @cache
    def packed(name: str, encoding: str) -> bytes:
        return _PACKERS[encoding](files[name])

    app.jinja_env.globals.update(
        asset=lambda name: url("static", digest=current, name=name), imported=imported, sprite=drawn["deck.svg"]
    )

    @app.get("/static/<digest>/<name>")
    def static(digest: str, name: str) -> Response:
        response = Response(files.get(name) or abort(404), mimetype=_TYPES[Path(name).suffix])
        # A page cached before an upgrade asks for an old digest. It gets today's file, for that once.
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if digest == current else "no-cache"
        response.vary.add("Accept-Encoding")
        if not name.endswith(".png") and (encoding := request.accept_encodings.best_match(_PACKERS)):
            response.set_data(packed(name, encoding))
            response.content_encoding = encoding
        return response
