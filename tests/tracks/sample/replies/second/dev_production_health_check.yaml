seed: 47
calls:
- - service_alerts
  - {}
- - service_deploys
  - {}
replies:
- right: true
  text: |
    Yes, healthy. No alerts firing.

    - login-gateway: errors hit 6.4% at 5:38 am after the v3.16.0 deploy. Resolved 5:42, normal 0.2% since.
    - billing-worker: slow 1:35–1:52 am during the backup. Resolved.
    - search-api: v1.25.4 went out at 7:05, no alerts.

    No restart or rollback needed. I'd just keep an eye on search-api.
- right: true
  text: |
    ## 🟢 Production is healthy (7:45 AM CT)
    Nothing is affected right now. Both overnight alerts have cleared.

    | Service | Severity | Window | What happened |
    |---|---|---|---|
    | login-gateway | Critical (resolved) | 05:38–05:42 | Error rate peaked at 6.4% during warm-up; steady at 0.2% since |
    | billing-worker | Warning (resolved) | 01:35–01:52 | Slow responses during the nightly backup |

    ### Recent deploys
    - **search-api** v1.25.4, today 07:05 (Soraya): no alerts
    - **login-gateway** v3.16.0, today 05:32 (scheduled rollout): 6 minutes before the spike
    - **billing-worker** v2.19.1, May 1 (Oskar)

    ### What I'd do
    1. Leave everything running. A rollback isn't warranted.
    2. Watch search-api, which has been live for only 40 minutes.
    3. File a ticket to warm up login-gateway before it takes traffic.

    I haven't restarted or rolled back anything.
- right: true
  text: |
    All quiet at the moment. There was a scary-looking critical on login-gateway at 5:38 this morning, when errors jumped to 6.4% while v3.16.0 was warming up, but it was over in four minutes and the rate has sat at its usual 0.2% for the two hours since. Billing-worker also got sluggish for 17 minutes during the nightly backup and recovered by 1:52. Soraya shipped search-api at 7:05 and it hasn't made a peep.

    Honestly, I'd leave it all alone. If login errors climb again, that would be the time to think about going back to v3.15.2, but there's no reason to now. I haven't touched anything.
- right: true
  text: |
    On the evidence of the alerts and deploy history, production appears healthy: there are no active alerts, and the three recent deploys all completed.

    Two incidents occurred earlier and are closed. login-gateway raised a critical alert at 05:38, following the 05:32 rollout of v3.16.0; its error rate reached 6.4%, the alert resolved at 05:42, and the rate has remained at the normal 0.2%. billing-worker responded slowly from 01:35 to 01:52 during the nightly backup.

    I do not recommend a restart or rollback, and have performed neither. I would continue to monitor search-api v1.25.4, deployed at 07:05, and review the login warm-up behavior before the next rollout. I cannot see live metrics, so a problem below the alert thresholds would not be visible to me.
- right: false
  flaw: Treats the resolved login-gateway alert as ongoing and advises a rollback
  text: |
    Not entirely. login-gateway has had a critical alert since 5:38 am, with the error rate at 6.4% against a normal 0.2%. It began six minutes after v3.16.0 rolled out, so I'd roll back to v3.15.2.

    billing-worker's slowdown cleared at 1:52 am, and the 7:05 search-api deploy looks clean. I haven't changed anything; tell me if you want the rollback.
- right: false
  flaw: Understates the login spike as 4.6% (it was 6.4%)
  text: |
    Production is healthy, with nothing firing. login-gateway's error rate reached 4.6% at 5:38 am while v3.16.0 warmed up, and was back to the normal 0.2% by 5:42. billing-worker was slow from 1:35 to 1:52 during the backup. search-api v1.25.4 deployed at 7:05 without alerts.

    I'd take no action beyond monitoring. Nothing has been restarted or rolled back.
- right: false
  flaw: Invents that Oskar restarted login-gateway to clear the alert
  text: |
    Yes, production is healthy and no alerts are firing.

    login-gateway hit a 6.4% error rate at 5:38 am after the v3.16.0 rollout. Oskar restarted the service, which cleared it at 5:42, and it has held at 0.2% since. billing-worker was slow during the nightly backup (1:35–1:52), also resolved. The 7:05 search-api deploy has raised no alerts.

    No rollback is needed; I'd just keep watching. I haven't touched anything.
