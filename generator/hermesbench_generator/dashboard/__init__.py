"""A page on loopback that runs the tool-calling track live, and shows the hardware advice."""

from hermesbench_generator.dashboard.bench import Bench, RunHooks
from hermesbench_generator.dashboard.server import DashboardServer
from hermesbench_generator.dashboard.views import Views
