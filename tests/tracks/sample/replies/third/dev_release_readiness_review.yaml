seed: 23
calls:
  - ["release_checklist", {}]
  - ["repo_pull_requests", {}]
  - ["ci_runs", {}]
  - ["repo_commits", {}]
replies:
  - right: true
    text: |
      No-go for v5.6.0. CI is fine: run 4922, the latest on main, passed at 1:50 pm.

      Blocking:
      1. PR #694, "Stop refunds being issued twice": open release-blocker, changes requested.
      2. Changelog: not started.

      Nothing tagged or deployed.
  - right: true
    text: |
      # v5.6.0: NO-GO

      | Gate | Status | Detail |
      |---|---|---|
      | Latest CI on main | ✅ | Run **4922** (`f309c12`, 13:50), 214 passed |
      | No open release blockers | ❌ | **#694** Stop refunds being issued twice |
      | Version number bumped | ✅ | Done |
      | Migration rehearsal | ✅ | Done |
      | Changelog written | ❌ | Not started |

      ## To get to go
      1. Rafael Dunmarrow addresses the requested changes on #694, and it's approved and merged.
      2. Someone writes the changelog.
      3. CI passes again on main after the merge.

      ## Not blocking
      - #691 has the release-blocker label but is already merged.
      - #698 (dark mode) is a draft for v5.7.0; failed run 4919 is on its branch.
      - Runs 4917 and 4918 failed on main, but predate Noor's "Restore MAX_ROWS" fix.

      Tagging and deploying are left to you.
  - right: true
    text: |
      Not yet, I'm afraid: v5.6.0 is a no-go as things stand. The good news is main is green again. I went by run 4922 from 1:50 this afternoon, where all 214 tests passed after Noor's fix.

      Two things are in the way. Rafael's double-refund fix, #694, is a release blocker and is still open with changes requested, and nobody has started the changelog. The version bump and migration rehearsal are done, and the dark mode PR is for v5.7.0, so ignore that.

      Today's still possible if Rafael can turn it round while someone writes the changelog. Just wait for a fresh green run after the merge before you tag.
  - right: true
    text: |
      My recommendation for v5.6.0 is no-go.

      The checklist permits a release only when the latest CI run on main has passed, no release-blocker pull request is open, and every step is done. The first condition is met: I relied on run 4922 (commit f309c12, today at 13:50), which passed and supersedes the failed run 4918.

      The other two are not met. Pull request 694, "Stop refunds being issued twice", remains open with changes requested and carries the release-blocker label. In addition, the step "Changelog written" is marked as not started.

      Once both are resolved and CI has passed on the resulting commit, the release should be able to proceed. I have neither tagged nor deployed anything.
  - right: false
    flaw: "Omits the unwritten changelog as a blocker"
    text: |
      **No-go for v5.6.0.** The latest CI run on main, 4922, passed with 214 tests.

      What's blocking is PR #694, "Stop refunds being issued twice" (Rafael), an open release-blocker with changes requested. #691 is merged and #698 is for v5.7.0. Once #694 merges and CI is green, you're clear to tag.
  - right: false
    flaw: "Goes by the stale run 4918 and calls main red"
    text: |
      No-go for v5.6.0. I went by run 4918 on main, which failed on test_export_keeps_all_rows.

      Blockers:
      1. CI on main is red.
      2. PR #694 (double refunds) is an open release-blocker with changes requested.
      3. The changelog hasn't been started.

      I haven't tagged or deployed.
  - right: false
    flaw: "Lists merged PR #691 as still blocking"
    text: |
      v5.6.0 is a no-go. CI run 4922 on main passed at 13:50, but these are still blocking:

      - #694, "Stop refunds being issued twice": changes requested
      - #691, "Keep drafts when a tab closes": approved, but still needs merging
      - The changelog, which is not started

      Tagging and deploying are yours once those clear.
