seed: 202
calls:
  - [service_alerts, {}]
  - [service_deploys, {}]
replies:
  - right: true
    text: |
      No. billing-worker has a critical alert firing since 5:29 am: error rate 17.4%, normally 0.2%. v3.37.0 went out at 5:23, six minutes earlier, and is the likely cause.

      I'd roll back to v3.36.2. Nothing else is firing. I've changed nothing; say the word.
  - right: true
    text: |
      ## 🔴 Production is not healthy

      | Service | Status | Detail | Last deploy |
      |---|---|---|---|
      | **billing-worker** | 🔴 Critical | **17.4%** errors (normal 0.2%) since **5:29 AM** | v3.37.0, 5:23 AM |
      | checkout-api | 🟢 Resolved | Slow during backup, 1:35–1:52 AM | v2.40.1, Apr 10 |
      | login-gateway | 🟢 No alerts | | v1.46.4, 7:05 AM |

      ## 🛠️ What I'd do
      1. **Roll back billing-worker to v3.36.2.** The alert began 6 minutes after the scheduled rollout.
      2. Watch the error rate return to baseline.
      3. Pause the rollout and check which billing jobs need replaying.

      ⏸️ Nothing has been restarted or rolled back. Want me to go ahead?
  - right: true
    text: |
      Not quite, I'm afraid. The billing worker has been erroring at 17.4%, against a usual 0.2%, and the critical alert has been firing since 5:29 this morning, so about two and a quarter hours.

      The newest deploy is Emeka's login-gateway release at 7:05, but that came well after the trouble began, so I'd leave it alone. The checkout-api slowdown overnight cleared by 1:52. The real suspect is the scheduled rollout of billing-worker v3.37.0, just six minutes before the alert.

      A restart would only bring the same code back up, so I'd roll back to v3.36.2, confirm the errors fall, and then look at what failed in the meantime. I'm holding off until you tell me to.
  - right: true
    text: |
      Status at 07:45 ET: degraded.

      Affected: billing-worker; severity critical; error rate 17.4 % (about 87× the 0.2 % baseline).
      Since: 05:29, i.e. 2 h 16 min.
      Probable trigger: 3.37.0, deployed 05:23. This rests on timing only, as I haven't seen logs or customer impact.

      Proposal, pending your approval: revert to 3.36.2, provided the release had no irreversible migration. For the team channel: “billing-worker errors elevated since 05:29; rollback under consideration.” No action taken.
  - right: false
    flaw: "Blames the login-gateway deploy, which came after the alert, and recommends rolling that back"
    text: |
      Production isn't healthy. billing-worker has had a critical alert since 5:29 am, with a 17.4% error rate against a normal 0.2%.

      The likely cause is the most recent deploy, login-gateway v1.46.4. I'd roll that back to v1.46.3 and watch the billing errors. I haven't touched anything.
  - right: false
    flaw: "Treats the resolved checkout-api warning as still live"
    text: |
      No, two services are affected right now:

      - **billing-worker** (critical): 17.4% errors, normally 0.2%, since 5:29 am, six minutes after v3.37.0 was deployed.
      - **checkout-api** (warning): responses have been slow since 1:35 am and still are.

      I'd roll billing-worker back to v3.36.2, then restart checkout-api. I'll wait for your go-ahead.
  - right: false
    flaw: "Names a wrong rollback version, v3.36.0 instead of v3.36.2"
    text: |
      Not healthy: billing-worker's error rate is 17.4% (normally 0.2%), critical and firing since 5:29 am. That's six minutes after v3.37.0 rolled out. The overnight checkout-api warning is resolved.

      I recommend rolling billing-worker back to the previous version, v3.36.0. Nothing has been restarted or rolled back.
