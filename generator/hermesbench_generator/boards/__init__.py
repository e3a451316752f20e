"""From submissions to ranked boards. Pure: nothing here reads a file or writes markup."""

from hermesbench_generator.boards.comparison import compare
from hermesbench_generator.boards.rows import Row, Scope, overall_scope, scopes_of
from hermesbench_generator.boards.standings import Claim, Standing
from hermesbench_generator.boards.summary import Summary, carried_forward, summarise
from hermesbench_generator.boards.tables import Board, Table, board_name, build_boards
