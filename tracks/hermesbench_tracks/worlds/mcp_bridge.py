"""An invented world as an MCP server on stdio. It only relays: the world and its log stay in the harness."""

import os
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from hermesbench_tracks.worlds import link


async def _list_tools(_context: Any, _request: Any) -> types.ListToolsResult:
    return types.ListToolsResult(tools=[types.Tool(**tool) for tool in link.list_tools(os.environ.get(link.VARIABLE))])


async def _call_tool(_context: Any, request: types.CallToolRequestParams) -> types.CallToolResult:
    # A failed call is an ordinary result that says so, because Hermes shuts a server out after a few errors.
    result, _ = link.call_tool(os.environ.get(link.VARIABLE), request.name, request.arguments or {})
    return types.CallToolResult(content=[types.TextContent(text=result)])


async def _serve() -> None:
    server = Server("world", on_list_tools=_list_tools, on_call_tool=_call_tool)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


if __name__ == "__main__":
    anyio.run(_serve)
