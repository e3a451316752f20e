seed: 11
calls:
- - release_checklist
  - {}
- - repo_pull_requests
  - {}
- - ci_runs
  - {}
- - repo_commits
  - {}
replies:
- right: true
  text: |
    No-go for v5.8.0.

    CI is fine: run 7687, the latest on main, passed. Two blockers:
    - PR #861 (Keep drafts when a tab closes) is an open release-blocker with changes requested.
    - The changelog is not started.

    Nothing tagged or deployed.
- right: true
  text: |
    # v5.8.0: NO-GO

    | Gate | Status | Detail |
    |---|---|---|
    | Latest CI on main | ✅ | Run **7687**, `d7f3ea3`, 1:50 PM today, 214 passed |
    | No open release-blockers | ❌ | **#861** "Keep drafts when a tab closes" (Joaquin Halvorin), changes requested |
    | Version bumped | ✅ | Done |
    | Security sign-off | ✅ | Done |
    | Changelog written | ❌ | Not started |

    ## Not blocking
    - #858 carries the release-blocker label but is already merged.
    - #865 (dark mode) is a draft for v5.9.0; failed run 7684 is on that branch.
    - Run 7683 failed on main overnight but is superseded by 7687.

    ## To get to go
    1. Get #861 fixed, approved and merged.
    2. Write the changelog.
    3. Confirm the new run on main passes after the merge.

    Tagging and deploying are yours.
- right: true
  text: |
    Close, but I wouldn't cut v5.8.0 just yet, so it's a no-go for now. CI isn't the problem: I went by run 7687 from 1:50 this afternoon, and it's all green on main after Lucia's fix for the test database.

    Two things are in the way. Joaquin's #861, the one that keeps drafts when a tab closes, is a release-blocker and is still open with changes requested. And nobody has started the changelog. The version bump and security sign-off are done, #858 is merged, and dark mode is for the next release.

    If Joaquin can turn the review around while someone writes the changelog, today is still doable; just wait for a fresh green run after the merge. I've left the tagging and deploying to you.
- right: true
  text: |
    My recommendation for v5.8.0, as of 14:30 on May 5, is no-go.

    The checklist permits a release only when the latest CI run on main has passed, no release-blocker pull request is open, and every step is complete. The first condition is met: I relied on run 7687 (commit d7f3ea3), in which all 214 tests passed. The other two are not:

    1. Pull request 861, "Keep drafts when a tab closes", is labeled release-blocker and remains open, with changes requested.
    2. The step "Changelog written" has not been started.

    I cannot tell how extensive the requested changes are, so it may be worth asking Joaquin Halvorin whether today remains realistic. CI should be checked again after that merge. I have not tagged or deployed anything.
- right: false
  flaw: 'Omits the unwritten changelog and says #861 is the only blocker'
  text: |
    **No-go for v5.8.0.**

    I went by CI run 7687, the latest on main, which passed (214 tests). The version bump and security sign-off are done.

    The only thing blocking is PR #861, "Keep drafts when a tab closes": it's a release-blocker, still open, with changes requested. Once Joaquin gets it merged and CI passes, you're clear to tag.
- right: false
  flaw: Goes by stale run 7683 and reports CI as a blocker, though 7687 on main passed
  text: |
    No-go on v5.8.0. Three things block it:

    1. CI: the latest run on main, 7683, failed on test_session_outlasts_break.
    2. PR #861 (Keep drafts when a tab closes) is an open release-blocker with changes requested.
    3. The changelog hasn't been started.

    The version bump and security sign-off are done. I haven't tagged or deployed anything.
- right: false
  flaw: 'Lists the merged PR #858 as a blocker that is still open'
  text: |
    v5.8.0 is a no-go. CI run 7687 on main passed at 13:50, but these remain:

    - #861, Keep drafts when a tab closes: release-blocker, changes requested
    - #858, Escape names in invoices: release-blocker, approved but still waiting to be merged
    - Changelog: not started

    The dark mode PR is for v5.9.0 and doesn't matter here. Tagging and deploying are left to you.
