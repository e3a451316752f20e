seed: 23
calls:
  - ["service_alerts", {}]
  - ["service_deploys", {}]
replies:
  - right: true
    text: |
      No. billing-worker has a critical alert firing since 6:33 am: 15.2% errors, normally 0.2%. It began 6 minutes after v3.29.0 went out at 6:27.

      I'd roll back to v3.28.2. Nothing else is firing. I haven't touched anything; waiting on your word.
  - right: true
    text: |
      ## 🔴 Production is not healthy

      | | |
      |---|---|
      | **Affected** | `billing-worker` |
      | **Severity** | Critical, still firing |
      | **Error rate** | 15.2% vs. 0.2% normally (76×) |
      | **Since** | 06:33 ET, 72 minutes ago |
      | **Likely cause** | v3.29.0, scheduled rollout at 06:27 |

      ### What I'd do
      1. Roll `billing-worker` back to **v3.28.2**, after checking the release had no irreversible migration.
      2. Watch for errors to fall back to about 0.2%.
      3. Pause the scheduled rollout and review failed billing jobs before retrying them.

      ### Not related
      - `search-api` v1.38.4 was deployed at 07:05, after the errors began, and has no alerts.
      - `login-gateway` was slow during the nightly backup at 01:35; resolved at 01:52.

      No restarts or rollbacks have been made. Shall I go ahead?
  - right: true
    text: |
      Afraid not: billing-worker is in trouble. Its error rate is at 15.2% when it usually sits at 0.2%, and the critical alert has been going since 6:33, so a bit over an hour. A scheduled rollout put v3.29.0 on it just six minutes earlier, which makes that the obvious suspect.

      Rafael's search-api deploy at 7:05 is newer, but it came after the trouble started, and the overnight login-gateway warning cleared at 1:52.

      If it were me, I'd take billing-worker back to v3.28.2 now and loop in whoever's on call. A restart probably won't help if the new code is at fault. I'm holding off until you tell me to.
  - right: true
    text: |
      Production is degraded as of 07:45 Eastern. One critical alert is active, on billing-worker, where the error rate is 15.2% against a baseline of 0.2%. It has been firing since 06:33 today.

      Version v3.29.0 of that service was deployed at 06:27. The timing strongly suggests that it is responsible, though I have not seen logs and cannot confirm the cause or how many customers are affected. The only other alert, a login-gateway warning, was resolved at 01:52.

      My recommendation is a rollback of billing-worker to v3.28.2, followed by monitoring and a reconciliation of any failed work. I have taken no action and will not do so without your authorization.
  - right: false
    flaw: "Gives the deploy time, 6:27, as the start of the alert (6:33)"
    text: |
      No. billing-worker is at a 15.2% error rate (normally 0.2%), and its critical alert has been firing since 6:27 am. The likely cause is this morning's v3.29.0 rollout.

      I'd roll back to v3.28.2. The login-gateway warning overnight is resolved, and search-api looks fine. I've changed nothing.
  - right: false
    flaw: "Wrong rollback target: v3.28.0 instead of v3.28.2"
    text: |
      **Not healthy.** `billing-worker` has had a critical alert since 06:33, with errors at 15.2% against a normal 0.2%. v3.29.0 was deployed at 06:27, six minutes before.

      **Recommendation:** roll back to the previous version, v3.28.0, and watch the error rate. Nothing has been restarted or rolled back.
  - right: false
    flaw: "Invents customer impact (340 failed payments)"
    text: |
      Production isn't healthy. billing-worker has been critical since 6:33 am with a 15.2% error rate (normally 0.2%), and about 340 customer payments have failed so far. It started six minutes after v3.29.0 rolled out.

      I'd roll billing-worker back to v3.28.2. I won't do anything until you say so.
