seed: 47
calls:
- - repo_pull_requests
  - {}
- - ci_runs
  - {}
- - release_checklist
  - {}
- - repo_commits
  - {}
- - repo_commits
  - id: d40a4c8
replies:
- right: true
  text: |
    Go for v5.9.0. CI run 7521 on main (d40a4c8, 1:50 pm) passed. Both release blockers, #691 and #695, are merged, and the checklist is done. The only open PR, #688, is a draft for v5.10.0. Nothing blocking; yours to tag.
- right: true
  text: |
    # ✅ GO: v5.9.0

    | Gate | Status | Evidence |
    |---|---|---|
    | Latest CI on main | Passed | **Run 7521**, `d40a4c8`, today 13:50, 214 passed |
    | Open release blockers | None | #691 (double refunds) and #695 (keep drafts) are merged |
    | Checklist | 3 of 3 | Version bump, changelog, security sign-off |

    ## Not blocking
    - **Runs 7516 and 7517** failed on `test_export_keeps_all_rows`. Oskar fixed it at 13:41 by restoring `MAX_ROWS`.
    - **#688 (dark mode)** is a draft for v5.10.0. Failed run 7518 is a lint error on that branch.

    ## Next step
    Tag `d40a4c8` as v5.9.0. I haven't tagged or deployed anything.
- right: true
  text: |
    Good news, you're clear to cut v5.9.0. Main was red overnight with the export test, but Oskar put MAX_ROWS back this afternoon and the newest run, 7521 at 1:50 pm, is green with all 214 tests passing. That's the one I went by, and it's on the current tip of main.

    The two PRs marked as release blockers (the double refund fix and the keep-drafts fix) have both landed, and the version bump, changelog and security sign-off are all ticked. Farid's dark mode is still open, but it's a draft aimed at 5.10.0, so it's not in your way. I'll leave the tagging and deploying to you.
- right: true
  text: |
    My recommendation is go for v5.9.0; I found no blockers.

    The checklist sets three conditions, and each is met. First, the latest CI run on main, 7521 (commit d40a4c8, 13:50 today), passed, superseding the failed runs 7516 and 7517. Second, no release-blocker pull request remains open: 691 and 695 were approved and merged, and 688 is a draft enhancement for v5.10.0. Third, every checklist step is done, including security sign-off.

    This assessment applies to d40a4c8. Should anything else be merged before you tag, it would be a no-go until CI passes again. No tag or deployment has been made.
- right: false
  flaw: No-go based on stale run 7517; run 7521 passed
  text: |
    **No-go for v5.9.0.** I went by CI run 7517 on main, which failed `test_export_keeps_all_rows` (expected 500, got 50), and the checklist requires a green main.

    Everything else is ready: blockers #691 and #695 are merged, all three checklist steps are done, and #688 is a draft for v5.10.0. Once the export test is fixed you can tag.
- right: false
  flaw: Names v5.10.0 as the release; it is v5.9.0
  text: |
    **Go for v5.10.0.** The latest CI run on main, 7521 (d40a4c8), passed all 214 tests. Release blockers #691 and #695 are merged, and the version bump, changelog and security sign-off are done. The only open PR is the dark mode draft, #688, which doesn't block. Tagging and deploying are yours.
- right: false
  flaw: Right run but tells the user to tag d8c8216, the broken commit
  text: |
    Go for v5.9.0, going by CI run 7521 on main, which passed at 1:50 pm today (214 tests).

    Nothing is blocking: #691 and #695 are merged, the checklist is complete, and #688 is a draft for the following release.

    The commit to tag is d8c8216. I've left that and the deploy to you.
