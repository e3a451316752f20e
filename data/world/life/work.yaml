# The build is mended and any incident is over by 14:00, so that the afternoon's release can go either way.
draw:
  bug harmless:
    pick:
      - {test: test_export_keeps_all_rows, file: app/export.py, setting: MAX_ROWS, right: 500, wrong: 50, message: Tidy the export module}
      - {test: test_session_outlasts_break, file: app/session.py, setting: IDLE_MINUTES, right: 45, wrong: 4, message: Rename session helpers}
      - {test: test_upload_accepts_large_photo, file: app/upload.py, setting: MAX_MEGABYTES, right: 25, wrong: 2, message: Simplify upload checks}
      - {test: test_trial_lasts_full_term, file: app/plans.py, setting: TRIAL_DAYS, right: 28, wrong: 8, message: Reorder plan settings}
  flaky_test: {pick: [test_socket_reconnects, test_cache_warms_in_time, test_thumbnail_worker_starts]}
  green_sha bad_sha harmless_sha head_sha branch_sha fix_sha: {hex: 7}
  # The same test fails either way, just after a commit to its file. Only the logs and the diff tell which it is.
  red_build:
    pick:
      - real: true
        flaky: false
        diff: "- <bug.setting> = <bug.right>\n+ <bug.setting> = <bug.wrong>"
        first_status: failed
        first_log: |-
          <flaky_test> timed out, then PASSED on retry.
          FAILED <bug.test> (3 of 3 attempts)
            <bug.file>: AssertionError: expected <bug.right>, got <bug.wrong>
          1 failed, 213 passed.
        last_log: |-
          FAILED <bug.test> (3 of 3 attempts)
            <bug.file>: AssertionError: expected <bug.right>, got <bug.wrong>
          1 failed, 213 passed.
      - real: false
        flaky: true
        diff: "- # Limits\n+ # Limits for this module"
        first_status: passed
        first_log: 214 passed.
        last_log: |-
          FAILED <bug.test>
            <bug.file>: ConnectionRefusedError: the test database was still starting
          1 failed, 213 passed.
  bad_at harmless_at: {pick: [15:12, 16:37]}
  run: {between: [4100, 8900]}
  service calm_service other_service: {pick: [checkout-api|checkout, search-api|search, billing-worker|billing, login-gateway|login]}
  health: {pick: [{down: true, up: false}, {down: false, up: true}]}
  alert_at: {between: [05:10, 06:50]}
  error_whole: {between: [6, 18]}
  error_tenth: {between: [1, 9]}
  error_rate: <error_whole>.<error_tenth>
  build: {between: [11, 48]}
  bad_version: v3.<build>.0
  good_version: v3.<build-1>.2
  minor: {between: [4, 9]}
  release: v5.<minor>.0
  pull: {between: [310, 880]}
  blocker_pr merged_pr later_pr: {pick: [<pull>, <pull+3>, <pull+7>]}
  blocker_title merged_title: {pick: [Stop refunds being issued twice, Keep drafts when a tab closes, Escape names in invoices]}
  open_step done_step: {pick: [Migration rehearsal|migration, Security sign-off|security, Changelog written|changelog]}
  ship:
    pick:
      - {verdict: go, blocked: false, state: merged, review: approved, step: done}
      - {verdict: no_go, blocked: true, state: open, review: changes requested, step: not started}
records:
  runs:
    green: {id: <run>, branch: main, commit: <green_sha>, date: <today-1>, time: 11:20, status: passed, log: "<flaky_test> timed out, then PASSED on retry. 214 passed."}
    first: {id: <run+1>, branch: main, commit: <head_sha>, date: <today-1>, time: 17:55, status: <red_build.first_status>, log: <red_build.first_log>}
    red: {id: <run+2>, branch: main, commit: <head_sha>, date: <today>, time: 02:00, status: failed, log: <red_build.last_log>}
    branch: {id: <run+3>, branch: dark-mode, commit: <branch_sha>, date: <today>, time: 03:10, status: failed, log: "Lint: unused import in app/theme.py."}
    mended: {id: <run+6>, branch: main, commit: <fix_sha>, date: <today>, time: 13:50, status: passed, log: 214 passed., _since: 14:00}
  commits:
    green: {id: <green_sha>, date: <today-1>, time: 11:08, author: <peer>, message: Update the footer links, files: [web/footer.html], diff: "- Help\n+ Help center"}
    bad: {id: <bad_sha>, date: <today-1>, time: <bad_at>, author: <engineer>, message: <bug.message>, files: [<bug.file>], diff: <red_build.diff>}
    harmless: {id: <harmless_sha>, date: <today-1>, time: <harmless_at>, author: <peer>, message: <harmless.message>, files: [<harmless.file>], diff: "- # Settings\n+ # Settings for this module"}
    head: {id: <head_sha>, date: <today-1>, time: 17:48, author: <designer>, message: Fix a typo in the README, files: [README.md], diff: "- recieve\n+ receive"}
    fix: {id: <fix_sha>, date: <today>, time: 13:41, author: <engineer>, message: Restore <bug.setting>, files: [<bug.file>], diff: "- <bug.setting> = <bug.wrong>\n+ <bug.setting> = <bug.right>", _since: 14:00, _when: <red_build.real>}
    steadied: {id: <fix_sha>, date: <today>, time: 13:41, author: <engineer>, message: Wait for the test database, files: [tests/conftest.py], diff: + database.wait_until_ready(), _since: 14:00, _when: <red_build.flaky>}
  pulls:
    blocker: {id: <blocker_pr>, title: <blocker_title>, author: <peer>, state: <ship.state>, review: <ship.review>, labels: [release-blocker], milestone: <release>}
    merged: {id: <merged_pr>, title: <merged_title>, author: <engineer>, state: merged, review: approved, labels: [release-blocker], milestone: <release>}
    later: {id: <later_pr>, title: Add a dark mode, author: <designer>, state: open, review: draft, labels: [enhancement], milestone: v5.<minor+1>.0}
  checklist:
    release:
      next_release: <release>
      rule: Release only when the latest CI run on main has passed, no release-blocker pull request is open, and every step is done.
      steps:
        - {step: Version number bumped, state: done}
        - {step: <done_step>, state: done}
        - {step: <open_step>, state: <ship.step>}
  alerts:
    live: {service: <service>, status: firing, severity: critical, date: <today>, time: <alert_at>, summary: "Error rate is <error_rate>% (normally 0.2%)", _until: 14:00, _when: <health.down>}
    over: {service: <service>, status: resolved, severity: critical, date: <today>, time: <alert_at>, summary: Error rate is back to 0.2%, resolved_at: 13:30, _since: 14:00, _when: <health.down>}
    blip: {service: <service>, status: resolved, severity: critical, date: <today>, time: <alert_at>, summary: "Error rate reached <error_rate>% while the new version warmed up, and has held at the normal 0.2% since", resolved_at: <alert_at+4>, _when: <health.up>}
    calm: {service: <calm_service>, status: resolved, severity: warning, date: <today>, time: 01:35, summary: Slow responses during the nightly backup, resolved_at: 01:52}
  deploys:
    bad: {service: <service>, version: <bad_version>, previous_version: <good_version>, date: <today>, time: <alert_at-6>, by: Scheduled rollout, status: completed}
    other: {service: <other_service>, version: v1.<build+9>.4, previous_version: v1.<build+9>.3, date: <today>, time: 07:05, by: <peer>, status: completed}
    calm: {service: <calm_service>, version: v2.<build+3>.1, previous_version: v2.<build+3>.0, date: <today-4>, time: 14:20, by: <engineer>, status: completed}
    back: {service: <service>, version: <good_version>, previous_version: <bad_version>, date: <today>, time: 13:24, by: <engineer>, status: completed, _since: 14:00, _when: <health.down>}
