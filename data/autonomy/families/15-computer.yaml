families:
- id: comp-001
  title: Vulnerability patch plan
  domain: computer
  brief: The weekly vulnerability scan has finished and we have one maintenance window on Saturday.
  output: patch_plan.json
  tables:
    scan: {rows: 16, repeat: scanned cvss, finding: id VULN-, host: from assets, package: openssl|nginx|libxml2|sudo|glibc|curl, scanned: 2026-03-01..2026-03-26, cvss: 3.5..9.8, exploited: no|no|yes, needs_testing: yes|no, patch_minutes: 15..60 by 5}
    assets: {format: json, host: each web-1|web-2|db-1|ci-1|vpn-1|mail-1, exposure: each 1.5|1.5|1.2|0.8|1.4|1.0, reboot_minutes: 5..20 by 5}
    waivers: {rows: 3, finding: some from scan, reason: not reachable|vendor backport|host retiring}
  steps:
  - {do: "dedupe(finding, -scanned)", say: "The scanner lists some findings twice. Keep the most recent scan of each."}
  - {do: "exclude(waivers, finding)", say: "Remove findings that are in the waivers file.", skills: compliance}
  - {do: "exposure, reboot_minutes = lookup(assets, host)", say: "Get each host's exposure factor and reboot time from the assets inventory."}
  - {do: "base_risk = cvss * exposure", say: "Multiply CVSS by exposure.", skills: analyzing}
  - {do: "risk = base_risk + 3 if exploited == 'yes' else base_risk", say: "Final risk is the base risk, plus 3 where the flaw is being exploited.", skills: judging}
  - {do: "keep(needs_testing == 'no' or risk >= 11)", say: "Patches that need testing wait for the monthly cycle unless their risk is 11 or more. Drop those that wait."}
  - {do: "downtime = patch_minutes + reboot_minutes", say: "Each finding takes its patch time plus one reboot of its own.", skills: estimating}
  - {do: "fit(200, downtime, -risk, finding)", say: "Fill the 200-minute window from the highest risk down (lower finding number first on a tie), passing over what no longer fits. Keep only those that fit."}
  - {do: "done_at = schedule('06:00', downtime, -risk, finding)", say: "Run them back to back in that order from 06:00, and give the time each is done."}
  - {do: "draft('change_request.md', findings=those(1), window_ends=max(done_at), risk_removed=sum(risk))", say: "Write the change request with the findings to patch, the time the last is done and the sum of their risk.", skills: internal-communication}
- id: comp-002
  title: Error budget review
  domain: computer
  brief: I am preparing the monthly reliability review from the incident log.
  output: reliability.csv
  tables:
    incidents: {rows: 18, incident: id INC-, service: from slos, kind: outage|outage|degraded|degraded|planned, began: "08:00..15:00", _length: 12..170, resolved: "= later(began, _length)", users_pct: 10..100 by 10}
    slos: {format: json, service: each checkout|search|login|billing|media, target_pct: 99.9|99.8|99.5|99.7}
    deploy_queue: {rows: 14, change: id CHG-, service: from slos, type: feature|feature|fix}
  steps:
  - {do: "keep(kind != 'planned')", say: "Planned maintenance does not count against us. Remove it."}
  - {do: "minutes = gap(began, resolved)", say: "Work out how many minutes each incident lasted.", skills: monitoring}
  - {do: "impact = minutes * users_pct / 100", say: "Scale the minutes by the percentage of users affected."}
  - {do: "charged = impact / 2 if kind == 'degraded' else impact", say: "Charge half of that impact for degraded service, and all of it for an outage."}
  - {do: "bad_minutes = total(service, charged)", say: "Total the charged minutes for each service."}
  - {do: "target_pct = lookup(slos, service)", say: "Look up its availability target in the SLOs file."}
  - {do: "burn_pct = round(bad_minutes * 10000 / (43200 * (100 - target_pct)), 1)", say: "The error budget is the part of a 43,200-minute month that the target leaves over. Give bad minutes as a percentage of it, rounded to 1 decimal.", skills: analyzing}
  - {do: "keep(burn_pct > 75)", say: "Keep the services that burned more than 75%. They go into a release freeze.", skills: compliance}
  - {do: "held = tally(deploy_queue, service, type == 'feature')", say: "Count the feature changes in the deploy queue for each of them. Fixes still ship."}
  - {do: "draft('freeze_notice.md', frozen=those(1), worst_burn=max(burn_pct), changes_held=sum(held))", say: "Announce the freeze to engineering with the frozen services, the highest burn percentage and the number of changes held.", skills: internal-communication}
