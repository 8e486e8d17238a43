"""A live class whose teacher needs no browser."""

from bs4 import BeautifulSoup


class RemoteClass:
    def __init__(self, client, lesson, **fields):
        self.client = client
        self.path = client.post("/class", data={"lesson": lesson, **fields}).url.path.removesuffix("/teach")
        self.code = self.path.rpartition("/")[2]

    def control(self, **fields):
        self.client.post(f"{self.path}/teach", data=fields).raise_for_status()

    def go(self, step):
        self.control(go=step, show_code=0)

    def results(self):
        return self.client.get(f"{self.path}/results.csv").raise_for_status().text

    def private_link(self):
        """The path that hands the controls to a browser."""
        page = BeautifulSoup(self.client.get(f"{self.path}/key").text, "html.parser")
        return "/" + page.select_one("#share-link")["value"].split("/", 3)[3]
