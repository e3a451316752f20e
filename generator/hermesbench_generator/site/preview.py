"""One run's site, made to be opened as files: without a server, a browser loads no module and fetches nothing."""

import base64
import json
import re
from contextlib import closing
from pathlib import Path

from hermesbench_generator.site.content import Content
from hermesbench_generator.site.mkdocs_engine import write_site
from hermesbench_generator.site.replacing import replacing
from hermesbench_generator.site.run_pages import render_run
from hermesbench_generator.submission import Submission

_DATA = "assets/preview.js"
# The end of a link to a folder of the site, such as href="../runs/" or href="docs/method/#ranks" or href="..".
_FOLDER_LINK = re.compile(r'(<a [^>]*?href="(?!\w+:)(?:[^"?#]*/)?)(\.\.?)?(?<!=")(?=["?#])')
_MODULE = re.compile(r'<script src="([^"]*)assets/site\.js" type="module">')
_MATERIAL_SCRIPT = re.compile(r'<script src="[^"]*assets/javascripts/[^"]*"></script>')


def preview_page(submission: Submission, out_dir: Path) -> Path:
    """Write a site of this one run to a new or empty folder, and return the run's page."""
    run = render_run(submission)
    data = {name: f"data:application/gzip;base64,{base64.b64encode(each).decode()}" for name, each in run.files.items()}
    script = (
        f"var previewData = new Map(Object.entries({json.dumps(data)}).map("
        "([name, data]) => [new URL(`../${name}`, document.currentScript.src).href, data]));"
    )
    with replacing(out_dir) as staged, closing(Content([run])) as content:
        output = write_site(content, staged)
        output.write(_DATA, script.encode())
        output.finish()
        for page in staged.rglob("*.html"):
            page.write_bytes(_for_files(page.read_bytes().decode()).encode())
    return out_dir / run.pages[0].address


def _for_files(page: str) -> str:
    page = _FOLDER_LINK.sub(lambda link: f"{link[0]}{'/' if link[2] else ''}index.html", page)
    return _MODULE.sub(rf'<script src="\1{_DATA}">', _MATERIAL_SCRIPT.sub("", page))
