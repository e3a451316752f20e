"""The public site: boards, runs, profiles, recipes, the manual and the data files."""

from hermesbench_generator.site.build import BuildReport, build_site
from hermesbench_generator.site.preview import preview_page
from hermesbench_generator.site.serve import serve_site
