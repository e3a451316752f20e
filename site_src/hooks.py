"""Lets plain `mkdocs build` write the same site as `hermesbench build`."""

from hermesbench_generator.site.mkdocs_engine import SitePlugin

_plugin = SitePlugin()

on_pre_build = _plugin.on_pre_build
on_files = _plugin.on_files
on_page_markdown = _plugin.on_page_markdown
on_page_context = _plugin.on_page_context
on_post_page = _plugin.on_post_page
on_post_build = _plugin.on_post_build
