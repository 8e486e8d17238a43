"""What a teacher calls a class and its pupils."""

import re

from flask import Response, request

from webapp.classroom.names import read_class_name
from webapp.classroom.room import read_label
from webapp.web import teachers
from webapp.web.classes import class_blueprint, store
from webapp.web.links import url
from webapp.web.models.results import Names, label_field
from webapp.web.pages import Form, render, see_other

blueprint = class_blueprint("names")


@blueprint.get("/class/<code>/names")
def names(code: str) -> Response:
    return render(Names(*teachers.my_class(code)))


@blueprint.post("/class/<code>/names")
def save(code: str) -> Response:
    found, form, labels = teachers.my_class(code), Form(request.form), {}
    name = form.read("name", read_class_name)
    for field in request.form:
        if seat := re.fullmatch(r"seat-([0-9]{1,9})-\w+", field):
            label = form.read(field, read_label)
            if label is not None and field != label_field(int(seat[1]), label):
                labels[int(seat[1])] = label
    if form.errors:
        return render(Names(*found, form), form.status)
    with store().teaching(code, teachers.held(), labels=labels) as room:
        room.name, room.ask_names = name or "", "ask_names" in request.form
    return see_other(url("controls.controls", code=code))
