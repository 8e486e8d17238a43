"""The table's baseline: Flask written the obvious way, with the default session and every pip through a macro."""

from flask import Flask, render_template, request, session
from jinja2 import DictLoader

from webapp.packet import cut, string_representation, turn_top

TABLE = """
{% macro pip(suit, x, y, size) %}
<path d="{{ PATHS[suit] }}" fill="{{ 'red' if suit in 'HD' else 'black' }}"
      transform="translate({{ x }} {{ y }}) scale({{ size }})"/>
{% endmacro %}
{% macro card(name) %}
<svg viewBox="0 0 124 176" role="img" aria-label="{{ name if name.isupper() else 'face down' }}">
  <rect width="124" height="176" rx="10" fill="white"/>
  {% if name.isupper() %}
    {% set rank, suit = name[:-1], name[-1] %}
    {% for turn in (0, 180) %}
    <g transform="rotate({{ turn }} 62 88)"><text x="8" y="30">{{ rank }}</text>{{ pip(suit, 17, 50, 0.8) }}</g>
    {% endfor %}
    {% for number in range(rank | int(1)) %}{{ pip(suit, 46 + number % 2 * 32, 34 + number // 2 * 27, 1) }}{% endfor %}
  {% else %}
    <rect x="7" y="7" width="110" height="162" fill="navy"/>
  {% endif %}
</svg>
{% endmacro %}
<form hx-post="/table/move">
  {% for name in packet %}<button name="move" value="c{{ loop.index }}">{{ card(name) }}</button>{% endfor %}
  <button name="move" value="t2">Turn top two</button>
</form>
<ol>{% for move in moves[-12:] %}<li>{{ move }}</li>{% endfor %}</ol>
<p id="packet-text">{{ text }}</p>
"""

app = Flask(__name__)
app.secret_key = "benchmark"
app.jinja_loader = DictLoader({"table.html": TABLE})
app.jinja_env.globals["PATHS"] = dict.fromkeys("HCDS", "M0 10C-3 5-10 1-10-4c0-6 8-7 10-1 1-6 10-5 10 1C10 1 3 5 0 10Z")


def show(packet, moves):
    session.update(packet=packet, moves=moves)
    return render_template("table.html", packet=packet, moves=moves, text=string_representation(packet))


@app.post("/table/new")
def new():
    return show(request.form["cards"].split("."), [])


@app.post("/table/move")
def move():
    made = request.form["move"]
    packet = (turn_top if made[0] == "t" else cut)(session["packet"], int(made[1:]))
    return show(packet, [*session["moves"], made])


def worker():
    return app


if __name__ == "__main__":  # Served by our own command, so that the server and its settings are the same.
    from webapp import cli

    cli.serve.WORKER = "tests.bench.obvious:worker"
    cli.main()
