"""Many learners at once, speaking Streamlit's protocol without a browser."""

import asyncio
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import numpy as np
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class Visitor:
    """One session. Like a browser, it tells the server which large messages it already has."""

    def __init__(self, socket):
        self.socket, self.received, self.kept = socket, 0, {}
        self.elements, self.session = [], ""

    async def run(self, page, query="", **widget):
        request = BackMsg()
        script = request.rerun_script
        script.page_name, script.query_string = page, query
        script.cached_message_hashes.extend(self.kept)
        if widget:
            script.widget_states.widgets.add(**widget)
        await self.socket.send(request.SerializeToString())
        self.elements = []
        async for data in self.socket:
            self.received += len(data)
            message = ForwardMsg.FromString(data)
            if message.metadata.cacheable:
                self.kept[message.hash] = message
            message = self.kept.get(message.ref_hash, message)
            self.session = self.session or message.new_session.initialize.session_id
            self.elements.append(message.delta.new_element)
            if message.WhichOneof("type") == "script_finished":
                return

    async def unfold(self, page, query=""):
        for part in (each.bidi_component for each in self.elements):
            if part.id.endswith("-fold"):
                event = json.dumps([{"event": "unfold", "value": True}])
                trigger = _make_trigger_id(part.id, "events")
                return await self.run(page, query, id=trigger, json_trigger_value=event)
        return None

    async def paste(self, text):
        await self.run("your-data")
        (box,) = (each.text_area.id for each in self.elements if each.HasField("text_area"))
        await self.run("your-data", id=box, string_value=text)

    def check(self, *expected):
        assert not any(
            each.HasField("exception") or each.alert.format in (1, 2) for each in self.elements
        )
        shown = "".join(each.markdown.body + each.bidi_component.json for each in self.elements)
        assert all(words in shown for words in expected)
        return shown


@asynccontextmanager
async def visitor(address):
    url = address.replace("http", "ws") + "/_stcore/stream"
    async with connect(
        url, max_size=None, open_timeout=120, ping_timeout=None, proxy=None
    ) as socket:
        yield Visitor(socket)


def _run(coroutine):
    # In a thread, since Playwright has this one's event loop.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


def open_together(address, page, learners):
    """Milliseconds (95th percentile) and kilobytes: for the first screen, then for the rest.

    The rest is asked for by all at once, as when a teacher says to scroll down.
    """

    async def learner(everyone):
        began = time.perf_counter()
        async with visitor(address) as one:
            await one.run(page)
            first = time.perf_counter() - began, one.received
            await everyone.wait()
            began = time.perf_counter()
            await one.unfold(page)
            one.check()
            rest = time.perf_counter() - began, one.received
            await everyone.wait()
        return *first, *rest

    async def together(count):
        everyone = asyncio.Barrier(count)
        return await asyncio.gather(*(learner(everyone) for _ in range(count)))

    _run(together(1))
    return np.percentile(_run(together(learners)), 95, axis=0) * (1e3, 1e-3, 1e3, 1e-3)


def crowd(address, count, first_number):
    """Visitors with settings or tables of their own, who each check that they see only those."""
    pages = ["learning-rate", "gradient-descent", "cost-function", "batches"]

    async def one_visit(number, everyone):
        page, alpha = pages[number // 5 % len(pages)], f"0.0{number}1"
        async with visitor(address) as one:
            query = f"data=generated&size={50 + number}&seed={number}&alpha={alpha}"
            own = []
            if number % 5 == 0:
                x = np.random.default_rng(number).uniform(
                    0, 4, 200_000 if number % 50 == 0 else 2000
                )
                await one.paste(
                    f"x{number}_,y\n" + "\n".join(f"{v:.3f},{number * v:.2f}" for v in x)
                )
                query, own = f"data=own&alpha={alpha}", [f"x{number}_"]
            await one.run(page, query)
            await one.unfold(page, query)
            shown = one.check(*own, *([f'"alpha": {alpha}'] if page in pages[::3] else []))
            assert set(re.findall(r"x\d+_", shown)) == set(own)
            await everyone.wait()

    async def together():
        everyone = asyncio.Barrier(count)
        await asyncio.gather(*(one_visit(first_number + i, everyone) for i in range(count)))

    _run(together())
