"""All that knows about MkDocs.

MkDocs builds the manual and the fixed pages, and indexes them for the search page. It also renders one blank page, the
shell, and every other page is stamped into that at a twentieth of the cost. The shell has Material's styles, but not
its scripts.
"""

import html
import os
import re
from contextlib import closing
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils.templates import TemplateContext

from hermesbench_generator.site import addresses
from hermesbench_generator.site.content import Content, gather
from hermesbench_generator.site.markup import Page
from hermesbench_generator.site.output import Output
from hermesbench_generator.site.repository import addressed, web_address
from hermesbench_runner.errors import HermesBenchError
from hermesbench_runner.resources import bundled

# So deep that its way to the root cannot be mistaken for anything else in the page.
_SHELL = Page("shell/1/2/3/4/5/", "SHELL-TITLE", "SHELL-CONTENT")
_SHELL_ROOT = addresses.root_from(_SHELL.address).rstrip("/")
# Source maps, and Material's own search: 2 MB that no page loads.
_UNUSED = re.compile(r"\.map$|^assets/javascripts/(lunr|workers)/")
_MATERIAL_STYLES = re.compile(r"assets/stylesheets/main\..*\.css")


class SitePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Without `content`, as under plain `mkdocs build`, it gathers the submissions beside mkdocs.yml."""

    def __init__(self, content: Content | None = None) -> None:
        self._given = content
        self._pages: dict[str, Page] = {}
        self._shell: list[str] = []

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # MkDocs clears the site's folder after this event, so a refusal leaves the previous site in place.
        try:
            self._content = self._given or gather(Path(config.config_file_path).parent, skip_invalid=False)[0]
        except HermesBenchError as error:
            raise PluginError(str(error)) from error

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if repository := self._content.repository:
            config.extra["repository"] = web_address(repository)
        kept = [file for file in files if not _UNUSED.search(file.src_uri)]
        self._pages = {f"{page.address}index.md": page for page in (*self._content.fixed_pages(), _SHELL)}
        styles = next(file.url for file in kept if _MATERIAL_STYLES.fullmatch(file.src_uri))
        for source, page in self._pages.items():
            settings = f"---\nsearch: {{exclude: true}}\nshell_styles: {styles}\n---\n" if page is _SHELL else ""
            markdown = f"{settings}# {page.title}\n\n{page.indexed}\n"
            kept.append(File.generated(config, source, content=markdown, inclusion=InclusionLevel.NOT_IN_NAV))
        return Files(kept)

    def on_page_markdown(self, markdown: str, /, **_: object) -> str:
        return addressed(markdown, self._content.repository)

    def on_page_context(self, context: TemplateContext, /, *, page: MkDocsPage, **_: object) -> TemplateContext:
        # By now the Markdown is rendered and indexed, so that submitted text takes part in neither.
        if ours := self._pages.get(page.file.src_uri):
            page.content, page.toc = ours.html, TableOfContents([])
            page.canonical_url = None if ours is _SHELL else page.canonical_url
        return context

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        if self._pages.get(page.file.src_uri) is not _SHELL:
            return output
        self._shell = re.split(f"({_SHELL.title}|{_SHELL.html})", re.sub(r"\n\s*", "\n", output).lstrip())
        return ""  # MkDocs does not write an empty page.

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with closing(self._content):
            self.output = Output(Path(config.site_dir))
            self._content.write_rest(self.output, self._stamp)
            self.output.finish()

    def _stamp(self, page: Page) -> bytes:
        filled = {_SHELL.title: html.escape(page.title), _SHELL.html: page.html}
        root = addresses.root_from(page.address).rstrip("/")
        return "".join(
            filled[part] if part in filled else part.replace(_SHELL_ROOT, root) for part in self._shell
        ).encode()


def write_site(content: Content, folder: Path) -> Output:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's notice is for this project, not for its users.
    plugin = SitePlugin(content)
    try:
        config = load_config(str(bundled("mkdocs.yml")), site_dir=str(folder), hooks=[])
        config.plugins["hermesbench"] = plugin
        build(config)
    except MkDocsException as error:
        raise HermesBenchError(f"MkDocs could not build the site: {error}") from error
    return plugin.output
