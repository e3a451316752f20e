seed: 202
calls:
  - [repo_pull_requests, {}]
  - [ci_runs, {}]
  - [release_checklist, {}]
  - [repo_commits, {}]
replies:
  - right: true
    text: |
      No-go for v5.6.0.

      CI: run 5083 on main, passed (214 tests).

      Blocking:
      1. PR #513, "Keep drafts when a tab closes": open release-blocker, changes requested.
      2. Changelog not started.

      Nothing tagged or deployed.
  - right: true
    text: |
      ## 🛑 NO-GO: v5.6.0

      | Gate | Status | Detail |
      |---|---|---|
      | Latest CI on main | ✅ | Run **#5083**, `b211c2a`, 1:50 PM, 214 passed |
      | No open release-blockers | ❌ | **#513** Keep drafts when a tab closes (changes requested) |
      | Version bumped | ✅ | Done |
      | Security sign-off | ✅ | Done |
      | Changelog | ❌ | Not started |

      ### 🚀 To get to go
      1. Emeka addresses the review on #513 and it merges.
      2. Someone writes the changelog.
      3. CI passes again on main.

      ### Not blocking
      - #510 is already merged.
      - #517 (dark mode) is a draft for v5.7.0.

      Tagging and deploying are yours.
  - right: true
    text: |
      I wouldn't cut v5.6.0 just yet, though today is still possible. CI isn't the problem: you may remember main being red in runs 5078 and 5079, but Mateo restored MAX_ROWS, and the latest run, 5083 at 1:50 this afternoon, passed all 214 tests. That's the one I went by. The failure in 5080 is on the dark-mode branch, and that work is meant for v5.7.0.

      Two things hold it up. Emeka's #513, which keeps drafts when a tab closes, is labelled release-blocker and is still open with changes requested, and nobody has started the changelog. The other blocker, #510, has already merged. Once those two are sorted and main is green again, it's ready for you to tag.
  - right: true
    text: |
      Verdict as of 14:30, 14 Apr: no go for 5.6.0.

      CI reference: run 5083 (main, b211c2a, 13:50), green.
      Outstanding: (a) pull request 513, a release-blocker, remains open with changes requested; (b) the checklist step "Changelog written" is not started. Version bump and security sign-off are complete.

      Merging 513 will presumably trigger a new run, which would also need to pass. Possible note to Emeka: “513 is holding up 5.6.0. Can you address the review today?” I have not tagged, deployed or messaged anyone.
  - right: false
    flaw: "Goes by the stale failed run 5079 and lists CI as a blocker; the latest run, 5083, passed"
    text: |
      **No-go for v5.6.0.** I went by run 5079 on main, which failed on test_export_keeps_all_rows.

      Blockers:
      1. CI on main is red.
      2. PR #513 is an open release-blocker with changes requested.
      3. The changelog hasn't been started.

      I haven't tagged or deployed anything.
  - right: false
    flaw: "Misses the unwritten changelog and says the checklist is complete"
    text: |
      No-go for v5.6.0, but it's close. CI run 5083 on main passed with 214 tests and the checklist is complete.

      The only blocker is PR #513, "Keep drafts when a tab closes", which is open with changes requested. Once it's merged and CI passes, you can tag.
  - right: false
    flaw: "Lists the already merged PR #510 as an open blocker"
    text: |
      **v5.6.0: no-go.** CI is fine: run 5083 on main passed at 1:50 pm.

      Still blocking:
      - PR #510, "Escape names in invoices": release-blocker, approved but waiting to be merged
      - PR #513, "Keep drafts when a tab closes": release-blocker, changes requested
      - Changelog: not started

      I've left tagging and deploying to you.
