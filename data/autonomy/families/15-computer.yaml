families:
- id: comp-001
  title: Vulnerability patch plan
  domain: computer
  brief: The weekly vulnerability scan has finished and we have one maintenance window on Saturday.
  output: patch_plan.json
  tables:
    scan: {rows: 16, repeat: scanned cvss, finding: id VULN-, host: from assets, package: openssl|nginx|libxml2|sudo|glibc|curl, scanned: 2026-03-01..2026-03-26, cvss: 3.5..9.8, exploited: no|no|yes, needs_testing: yes|no|no, patch_minutes: 15..60 by 5}
    assets: {format: json, host: each web-1|web-2|db-1|ci-1|vpn-1|mail-1, exposure: each 1.5|1.5|1.2|0.8|1.4|1.0, reboot_minutes: 5..20 by 5}
    waivers: {rows: 3, finding: some from scan, reason: not reachable|vendor backport|host retiring}
  steps:
  - {do: "dedupe(finding, -scanned)", say: "The scanner lists some findings twice. Keep the most recent scan of each."}
  - {do: "exclude(waivers, finding)", say: "Remove findings that are in the waivers file.", skills: compliance}
  - {do: "exposure, reboot_minutes = lookup(assets, host)", say: "Get each host's exposure factor and reboot time from the assets inventory."}
  - {do: "base_risk = cvss * exposure", say: "Multiply CVSS by exposure.", skills: analyzing}
  - {do: "risk = base_risk + 3 if exploited == 'yes' else base_risk", say: "Final risk is the base risk, plus 3 where the flaw is being exploited.", skills: judging}
  - {do: "keep(needs_testing == 'no' or risk >= 15)", say: "Patches that need testing wait for the monthly cycle unless their risk is 15 or more. Drop those that wait."}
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
- id: comp-003
  title: Cloud rightsizing
  domain: computer
  brief: The cloud bill has doubled and I have exported our virtual machines to see what can shrink.
  output: rightsizing.csv
  tables:
    instances: {format: json, rows: 15, instance: id vm-, _team: data|web|ml|tools, _env: prod|prod|staging|dev, tags: "= text(_team, '/', _env)", size: from prices, peak_cpu_pct: 5..60 by 5}
    prices: {size: each large|xlarge|2xlarge|4xlarge, vcpus: each 4|8|16|32, hourly_now: each 0.18|0.35|0.68|1.30}
    sizing_guide: {format: md, vcpus_from: each 0|3|5|9|17, hourly_new: each 0.10|0.18|0.35|0.68|1.30}
    reservations: {rows: 3, instance: some from instances, expires: 2027-01-01..2027-12-01}
  steps:
  - {do: "exclude(reservations, instance)", say: "Machines in the reservations file are already paid for. Leave them out."}
  - {do: "vcpus, hourly_now = lookup(prices, size)", say: "Get each size's vCPUs and hourly price from the prices file."}
  - {do: "needed = ceil(vcpus * (peak_cpu_pct + 15) / 100)", say: "Size for the peak CPU percentage plus 15 points of headroom. Take that share of the vCPUs and round up to a whole vCPU.", skills: estimating}
  - {do: "hourly_new = band(sizing_guide, needed)", say: "Price the replacement from the highest row of the sizing guide that the needed vCPUs reach.", skills: specifying}
  - {do: "monthly_now = hourly_now * 730", say: "Today everything runs 730 hours a month. Work out the current monthly cost."}
  - {do: "monthly_new = hourly_new * 260 if part(tags, '/', 2) != 'prod' else hourly_new * 730", say: "Tags read team/environment. In future prod still runs 730 hours and everything else only 260. Work out the new monthly cost."}
  - {do: "keep(monthly_now - monthly_new >= 100)", say: "A migration is only worth it if it saves at least 100 a month. Keep those."}
  - {do: "team = part(tags, '/', 1)", say: "Pull the owning team out of the tags.", skills: identifying}
  - {do: "saving = total(team, monthly_now - monthly_new)", say: "Total the monthly saving for each team.", skills: resources}
  - {do: "draft('finops_memo.md', monthly_saving=sum(saving), start_with=highest(saving))", say: "Recommend a plan to the CTO, with the total monthly saving and the team that would save most as the place to start.", skills: advising}
- id: comp-004
  title: Flaky test triage
  domain: computer
  brief: Flaky tests are eating our build minutes and I want the worst ones handed out for fixing.
  output: flaky_tests.csv
  tables:
    test_stats: {rows: 16, test: id test_case_, suite: from suites, runs: 200..600 by 20, failures: 16..48}
    build_breaks: {rows: 12, test: some from test_stats, cause: real bug|real bug|runner outage|unknown, failures_explained: 2..7}
    suites: {format: json, suite: each api|browser|mobile|migrations, rerun_minutes: each 4|12|18|7, fix_hours: each 2|5|6|3}
    quarantine: {rows: 3, test: some from test_stats, since: 2026-01-05..2026-02-20}
    engineers: {rows: 3, engineer: person, booked_hours: 0..8}
  steps:
  - {do: "explained = tally(build_breaks, test, failures_explained if cause != 'unknown' else 0)", say: "For each test, add up the failures that the build breaks file puts down to a known cause (anything but unknown), 0 if none."}
  - {do: "flakes = failures - explained", say: "The rest of its failures are flakes. Count them."}
  - {do: "flake_pct = round(flakes * 100 / runs, 1)", say: "Give flakes as a percentage of runs, rounded to 1 decimal.", skills: analyzing}
  - {do: "keep(flake_pct >= 6)", say: "Keep tests whose flake percentage is 6 or more.", skills: monitoring}
  - {do: "exclude(quarantine, test)", say: "Drop those already in quarantine."}
  - {do: "rerun_minutes, fix_hours = lookup(suites, suite)", say: "From the suites file, take the minutes a rerun costs and the hours a fix takes."}
  - {do: "wasted = flakes * rerun_minutes", say: "Every flake costs one rerun. Work out the minutes wasted.", skills: estimating}
  - {do: "top(5, -wasted)", say: "Keep the 5 that waste most."}
  - {do: "owner = assign(engineers, fix_hours, -wasted)", say: "From most wasteful down, give each to whichever of the engineers has the fewest hours booked (first listed on a tie), adding the fix hours to their bookings as you go."}
  - {do: "hours_added, minutes_recovered = total(owner, fix_hours, wasted)", say: "For each owner, total the fix hours handed out and the wasted minutes that they will recover."}
- id: comp-005
  title: Access recertification
  domain: computer
  brief: The auditors want the quarterly access review, as of 2026-09-30.
  output: access_review.json
  tables:
    grants: {rows: 18, repeat: exported last_login, grant: id G-, user: from hr_roster, system: from systems, role: viewer|editor|admin, exported: 2026-09-10..2026-09-30, last_login: 2026-06-01..2026-09-09}
    hr_roster: {rows: 8, user: person, employment: active|active|active|left}
    systems: {format: md, system: each CRM|Ledger|Wiki|Warehouse|Repos, max_idle_days: each 60|30|120|45|90, seat_cost: each 85|124|9|62|23}
    exceptions: {rows: 3, grant: some from grants, approved_by: CISO|CFO}
  steps:
  - {do: "dedupe(grant, -exported)", say: "Two exports were merged. For each grant keep the row exported last."}
  - {do: "idle_days = gap(last_login, '2026-09-30')", say: "Count the days from the last login to 2026-09-30.", skills: monitoring}
  - {do: "max_idle_days, seat_cost = lookup(systems, system)", say: "Get the idle limit and monthly seat cost from the systems file."}
  - {do: "allowance = max_idle_days / 2 if role == 'admin' else max_idle_days", say: "Admins are allowed only half the idle limit, everyone else all of it.", skills: compliance}
  - {do: "employment = lookup(hr_roster, user)", say: "Check each user's employment in the HR roster."}
  - {do: "keep(employment == 'left' or idle_days > allowance)", say: "Keep the grants to revoke, which are those of people who have left and those idle for longer than their allowance.", skills: compliance}
  - {do: "exclude(exceptions, grant)", say: "Take off any that have an entry in the exceptions file."}
  - {do: "seats, monthly_saving = total(system, 1, seat_cost)", say: "For each system, count the seats to revoke and total their monthly cost."}
  - {do: "saving_pct = share(100, monthly_saving, 1)", say: "Give each system's percentage of the whole saving, rounded to 1 decimal."}
  - {do: "draft('attestation.md', seats_revoked=sum(seats), monthly_saving=sum(monthly_saving), largest_system_percentage=max(saving_pct))", say: "Write the attestation for the auditors with the seats revoked, the monthly saving and the largest of those percentages.", skills: external-communication}
