"""Many learners opening a page at once, speaking Streamlit's protocol without a browser."""

import asyncio
import time

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


async def _visit(address, page):
    """Seconds until the whole page has arrived, and its size in bytes."""
    began, size = time.perf_counter(), 0
    url = address.replace("http", "ws") + "/_stcore/stream"
    async with connect(url, max_size=None, open_timeout=60, proxy=None) as socket:
        request = BackMsg()
        request.rerun_script.page_name = page
        await socket.send(request.SerializeToString())
        async for message in socket:
            size += len(message)
            if ForwardMsg.FromString(message).WhichOneof("type") == "script_finished":
                break
    return time.perf_counter() - began, size


def open_together(address, page, learners):
    """The 95th percentile of the wait in milliseconds, and the page's size in kilobytes."""

    async def everyone():
        async with asyncio.timeout(120):
            await _visit(address, page)
            return await asyncio.gather(*(_visit(address, page) for _ in range(learners)))

    seconds, sizes = np.transpose(asyncio.run(everyone()))
    return 1000 * np.percentile(seconds, 95), sizes.max() / 1000
