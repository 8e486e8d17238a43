"""Static files, served from memory under addresses that change with their contents, so they cache for good."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, abort

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes

    @cached_property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()[:8]

    @cached_property
    def url(self) -> str:
        return f"/static/{self.digest}/{self.name}"


def install(app: Flask, folder: Path, drawn: Mapping[str, str]) -> None:
    """Serve the `drawn` files, the pictures, htmx, and the css and js folders joined into one file each."""
    contents = {name: text.encode() for name, text in drawn.items()}
    contents |= {
        path.name: path.read_bytes() for pattern in ("previews/*.png", "vendor/*.js") for path in folder.glob(pattern)
    }
    for kind in ("css", "js"):
        contents[f"app.{kind}"] = b"\n".join(path.read_bytes() for path in sorted(folder.glob(f"{kind}/*.{kind}")))
    assets = {name: Asset(name, content) for name, content in contents.items()}
    app.jinja_env.globals["asset"] = {name: asset.url for name, asset in assets.items()}

    @app.get("/static/<digest>/<name>")
    def static(digest: str, name: str) -> Response:
        asset = assets.get(name) or abort(404)
        # A page cached before an upgrade asks for an old digest. It gets today's file, for that once.
        cache = "public, max-age=31536000, immutable" if digest == asset.digest else "no-cache"
        return Response(asset.content, mimetype=_TYPES[Path(name).suffix], headers={"Cache-Control": cache})
